import { notFound, Refusal } from '../../common/refusal.ts';
import { collection, type Database } from '../../db/database.ts';
import { batched, byId, findByIds } from '../../db/reading/batch.ts';
import type { MatchStatus } from '../../generated/schema.ts';
import type { Catalog } from '../../rules/deal.ts';
import type { Table } from '../../rules/table.ts';
import { findRevisionsAt } from '../cards/revision.ts';
import type { Tail, TailHeader } from './history/event.ts';

/** An action's idempotency key, with a digest of its input and what it answered. */
export interface ActionReceipt {
  key: string;
  input: string;
  changedIds: number[];
}

export interface MatchDocument {
  /** Sorts by the time of opening. */
  _id: string;
  encounterId: number;
  user: string;
  gameserver: string;
  status: MatchStatus;
  version: number;
  table: Table;
  /** The newest balance patch at its deal. Read it with `patchOf`. */
  patch?: number;
  /** Both are in hex, and missing for a match of format 1 or 2. Nobody may read the seed while the match is open. */
  seed?: string;
  seedHash?: string;
  receipts: ActionReceipt[];
  openedAt: Date;
  updatedAt: Date;
  /** When it was last resumed, which moves neither `version` nor `updatedAt`. */
  resumedAt?: Date;
  /** The `periodOf` its last change or resumption while it was open. */
  activePeriod?: number;
  closedAt: Date | null;
  closedBy?: string;
  score?: number;
  /** The run that it belongs to, and which chapter of that it is. This feature only keeps them. */
  runId?: string;
  chapter?: number;
  /** This and `tail` are missing until a match of format 1 gets its next version. */
  firstVersion?: number;
  tail?: TailHeader;
}

/** Only the history reads the tail's events. */
export type StoredMatch = Omit<MatchDocument, 'tail'> & { tail?: Tail };

/** A match in a list, whose table is read only if the query asks about it. */
export type MatchSummary = Omit<MatchDocument, 'table' | 'receipts'> & {
  table: Table | Pick<Table, 'turn'>;
  /** Its tail's, if they were read along with the whole table. */
  events?: Tail['events'];
};

export const matches = collection<StoredMatch>('matches');

export const WITHOUT_EVENTS = { 'tail.events': 0 };

export const loadMatch = batched<string, MatchDocument>((db, ids) =>
  findByIds(matches(db), ids, { projection: WITHOUT_EVENTS }),
);

export async function requireMatch(db: Database, id: string): Promise<MatchDocument> {
  const match = await matches(db).findOne({ _id: id }, { projection: WITHOUT_EVENTS });
  if (!match) throw notFound('Match', id);
  return match;
}

export function tableOf({ _id, table }: MatchSummary): Table {
  if (!('instances' in table)) throw new Error(`Match ${_id} was read without its table.`);
  return table;
}

export function firstVersionOf({ firstVersion, version }: MatchSummary): number {
  return firstVersion ?? version;
}

/** All of a match's cards are as of this patch. Formats 1 and 2 had none. */
export function patchOf({ patch }: Pick<MatchDocument, 'patch'>): number {
  return patch ?? 0;
}

/** Roughly its bytes in memory. It runs at every action, so it does not walk all of it. */
export function estimateTableBytes(table: Table): number {
  let bytes = 1000 + 2 * ((table.state?.length ?? 0) + (table.secretState?.length ?? 0));
  for (const { state, modification, modifiers } of table.instances) {
    bytes += 400 + 2 * (state?.length ?? 0) + (modification ? 300 + 100 * modification.steps.length : 0);
    if (modifiers) bytes += 300 * modifiers.length;
  }
  return bytes;
}

export function checkOpen(match: MatchSummary, expectedVersion?: number | null): void {
  const { status, version } = match;
  if (status !== 'OPEN')
    throw new Refusal('MATCH_CLOSED', `The match has finished as ${status.toLowerCase()}, and takes no more changes.`);
  if (expectedVersion != null && expectedVersion !== version) {
    throw new Refusal(
      'VERSION_CONFLICT',
      `The match is at version ${version}, not ${expectedVersion}. Read it again.`,
      { version },
    );
  }
}

export async function catalogOf(db: Database, cardIds: number[], patch: number): Promise<Catalog> {
  return byId(await findRevisionsAt(db, cardIds, patch));
}
