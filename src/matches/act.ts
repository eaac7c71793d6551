// Loads a match, applies actions to it and saves it, with a check on its version.
import { checkIdempotencyKey } from '../common/checks.ts';
import { fingerprint } from '../common/fingerprint.ts';
import { notFound, Refusal } from '../common/refusal.ts';
import { boundedCache } from '../db/cache.ts';
import { type Database, perDatabase, TIME_LIMIT_MS } from '../db/database.ts';
import { unavailable } from '../db/errors.ts';
import { keyReused } from '../db/idempotency.ts';
import { inTurn } from '../db/queue.ts';
import type { MatchActionInput } from '../generated/schema.ts';
import { checkAction, checkActions } from './action-input.ts';
import { catalogOf, checkOpen, type MatchDocument, matches, requireMatch } from './match.ts';
import { type Action, applyActions, checkReferences } from './rules/actions.ts';
import type { Catalog } from './rules/deal.ts';
import { IllegalAction } from './rules/illegal.ts';
import { saveMatch, weighMatch } from './save.ts';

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

/** Each match as this node last saved it. It may be stale, which the save's check on the version finds out. */
const lastSaved = perDatabase(() => boundedCache<string, MatchDocument>('matches'));

const KEPT_RECEIPTS = 32;
const NO_CARDS: Catalog = new Map();

export async function act(db: Database, { matchId, expectedVersion, ...call }: ActionCall): Promise<Played> {
  const actions = Array.isArray(call.actions) ? checkActions(call.actions) : [checkAction(call.actions)];
  const key = checkIdempotencyKey(call.idempotencyKey);
  const cardIds = actions.flatMap((action) => (action.name === 'addCards' ? action.input.cardIds : []));
  const catalog = cardIds.length > 0 ? await catalogOf(db, cardIds) : NO_CARDS;
  const move = { matchId, expectedVersion, actions, catalog, key, listed: Array.isArray(call.actions) };

  return inTurn(db, matchId, async () => {
    for (const deadline = Date.now() + TIME_LIMIT_MS; Date.now() < deadline;) {
      const played = await attempt(db, move);
      if (played) return played;
    }
    throw unavailable();
  });
}

/**
 * Answers nothing if another write came first. A guess at the match is good enough to try a save from, but a refusal or a
 * replay saves nothing that would expose a wrong guess, so those are decided from the committed match.
 */
async function attempt(db: Database, move: Move): Promise<Played | undefined> {
  const remembered = lastSaved(db).get(move.matchId);
  lastSaved(db).delete(move.matchId);
  let before = remembered ?? (await readNewest(db, move.matchId));
  let played = unlessRefused(() => decide(before, move));
  if (!played || played.match === before) {
    before = await requireMatch(db, move.matchId);
    played = decide(before, move);
    if (played.match === before) return played;
  }
  // A match whose last save failed may be locked, and must not hold up other matches again.
  if (!(await saveMatch(db, before, played.match, before === remembered ? 'together' : 'alone'))) return undefined;
  lastSaved(db).set(move.matchId, played.match, { size: weighMatch(played.match) });
  return played;
}

/** Includes a write that still waits for its majority. Without that, a busier node would win every race. */
async function readNewest(db: Database, id: string): Promise<MatchDocument> {
  const match = await matches(db).findOne({ _id: id }, { readConcern: { level: 'local' } });
  if (!match) throw notFound('Match', id);
  return match;
}

function unlessRefused(play: () => Played): Played | undefined {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** The match after the move. A replay answers the very match that it was given. */
function decide(match: MatchDocument, { actions, catalog, key, expectedVersion, listed }: Move): Played {
  const input = key === null ? '' : fingerprint(actions);
  const earlier = match.receipts.find((receipt) => receipt.key === key);
  if (earlier) {
    if (earlier.input !== input) throw keyReused(earlier.key);
    return { match, changedIds: earlier.changedIds };
  }
  try {
    checkReferences(match.table, actions, catalog);
    checkOpen(match, expectedVersion);
    const { table, changedIds } = applyActions(match.table, actions, catalog);
    const receipts =
      key === null ? match.receipts : [...match.receipts, { key, input, changedIds }].slice(-KEPT_RECEIPTS);
    return { match: { ...match, table, receipts, version: match.version + 1, updatedAt: new Date() }, changedIds };
  } catch (error) {
    throw error instanceof IllegalAction ? refusalOf(error, listed) : error;
  }
}

export function refusalOf({ reason, message, actionIndex }: IllegalAction, listed = false): Refusal {
  const where = listed ? { actionIndex } : {};
  return reason === 'NOT_FOUND'
    ? new Refusal('NOT_FOUND', message, where)
    : new Refusal('ILLEGAL_ACTION', message, { reason, ...where });
}
