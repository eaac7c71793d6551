// Loads a match, applies actions to it and saves it, with a check on its version.
import { checkIdempotencyKey } from '../common/checks.ts';
import { fingerprint } from '../common/fingerprint.ts';
import { notFound, Refusal } from '../common/refusal.ts';
import { boundedCache } from '../db/cache/bounded.ts';
import { type Database, perDatabase, TIME_LIMIT_MS } from '../db/database.ts';
import { unavailable } from '../db/errors.ts';
import { keyReused } from '../db/idempotency.ts';
import { queueWrite } from '../db/queue.ts';
import type { MatchActionInput } from '../generated/schema.ts';
import { checkAction, checkActions } from './action-input.ts';
import { catalogOf, checkOpen, type MatchDocument, matches, requireMatch } from './match.ts';
import { type Action, applyActions, checkReferences } from './rules/actions.ts';
import type { Catalog } from './rules/deal.ts';
import { IllegalAction } from './rules/illegal.ts';
import { estimateMatchBytes, saveMatch } from './save.ts';

export interface ActionCall {
  matchId: string;
  /** A refusal of a list says which of its actions is at fault. */
  actions: MatchActionInput | MatchActionInput[];
  expectedVersion?: number | null;
  idempotencyKey?: string | null;
}

export interface Played {
  match: MatchDocument;
  changedIds: number[];
}

interface Move extends Omit<ActionCall, 'actions' | 'idempotencyKey'> {
  actions: Action[];
  catalog: Catalog;
  key: string | null;
  listed: boolean;
}

/** What a move comes to. `repeated` is for a known idempotency key, and changes nothing. */
type Decision = ({ kind: 'changed' | 'repeated' } & Played) | { kind: 'refused'; refusal: Refusal };

/** Each match as this node last saved it. It may be stale, which the save's check on the version finds out. */
const lastSaved = perDatabase((db) => boundedCache<string, MatchDocument>(db, 'matches'));

const KEPT_RECEIPTS = 32;
const NO_CARDS: Catalog = new Map();

export async function act(db: Database, { matchId, expectedVersion, ...call }: ActionCall): Promise<Played> {
  const actions = Array.isArray(call.actions) ? checkActions(call.actions) : [checkAction(call.actions)];
  const key = checkIdempotencyKey(call.idempotencyKey);
  const cardIds = actions.flatMap((action) => (action.name === 'addCards' ? action.input.cardIds : []));
  const catalog = cardIds.length > 0 ? await catalogOf(db, cardIds) : NO_CARDS;
  const move = { matchId, expectedVersion, actions, catalog, key, listed: Array.isArray(call.actions) };

  return queueWrite(db, matchId, async () => {
    for (const deadline = Date.now() + TIME_LIMIT_MS; Date.now() < deadline;) {
      const played = await attempt(db, move);
      if (played) return played;
    }
    throw unavailable();
  });
}

/**
 * Returns undefined on a version conflict. A match that may be stale is good enough to try a save from, since the save
 * checks it. A refusal or a repeat saves nothing, so those are decided again from the committed match.
 */
async function attempt(db: Database, move: Move): Promise<Played | undefined> {
  const remembered = lastSaved(db).get(move.matchId);
  lastSaved(db).delete(move.matchId);
  let before = remembered ?? (await readNewest(db, move.matchId));
  let decision = decide(before, move);
  // A match whose last save failed is not remembered. It may be locked, and must not hold up other matches again.
  let saving: 'batched' | 'single' = remembered ? 'batched' : 'single';
  if (decision.kind !== 'changed') {
    before = await requireMatch(db, move.matchId);
    decision = decide(before, move);
    saving = 'single';
  }
  if (decision.kind === 'refused') throw decision.refusal;
  if (decision.kind === 'repeated') return decision;

  if (!(await saveMatch(db, before, decision.match, saving))) return undefined;
  lastSaved(db).set(move.matchId, decision.match, { size: estimateMatchBytes(decision.match) });
  return decision;
}

/** Includes a write that still waits for its majority. Without that, a busier node would win every race. */
async function readNewest(db: Database, id: string): Promise<MatchDocument> {
  const match = await matches(db).findOne({ _id: id }, { readConcern: { level: 'local' } });
  if (!match) throw notFound('Match', id);
  return match;
}

function decide(match: MatchDocument, { actions, catalog, key, expectedVersion, listed }: Move): Decision {
  const input = key === null ? '' : fingerprint(actions);
  const earlier = match.receipts.find((receipt) => receipt.key === key);
  if (earlier) {
    return earlier.input === input
      ? { kind: 'repeated', match, changedIds: earlier.changedIds }
      : { kind: 'refused', refusal: keyReused(earlier.key) };
  }
  try {
    checkReferences(match.table, actions, catalog);
    checkOpen(match, expectedVersion);
    const { table, changedIds } = applyActions(match.table, actions, catalog);
    const receipts =
      key === null ? match.receipts : [...match.receipts, { key, input, changedIds }].slice(-KEPT_RECEIPTS);
    const after = { ...match, table, receipts, version: match.version + 1, updatedAt: new Date() };
    return { kind: 'changed', match: after, changedIds };
  } catch (error) {
    if (error instanceof IllegalAction) return { kind: 'refused', refusal: refusalOf(error, listed) };
    if (error instanceof Refusal) return { kind: 'refused', refusal: error };
    throw error;
  }
}

export function refusalOf({ reason, message, actionIndex }: IllegalAction, listed = false): Refusal {
  const where = listed ? { actionIndex } : {};
  return reason === 'NOT_FOUND'
    ? new Refusal('NOT_FOUND', message, where)
    : new Refusal('ILLEGAL_ACTION', message, { reason, ...where });
}
