import type { ClientSession } from 'mongodb';
import { findCurrentCards } from '../cards/card.ts';
import { notFound, Refusal } from '../common/refusal.ts';
import { quote } from '../common/text.ts';
import { batched, byId, findByIds } from '../db/batch.ts';
import { type Database, reusedCollection } from '../db/database.ts';
import type { MatchStatus } from '../generated/schema.ts';
import type { Catalog } from './rules/deal.ts';
import type { Table } from './rules/table.ts';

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
  receipts: ActionReceipt[];
  openedAt: Date;
  updatedAt: Date;
  /** When it was last resumed, which moves neither `version` nor `updatedAt`. */
  resumedAt?: Date;
  closedAt: Date | null;
}

/** A match in a list, whose table is read only if the query asks about it. */
export type MatchSummary = Omit<MatchDocument, 'table' | 'receipts'> & { table: Table | Pick<Table, 'turn'> };

export const matches = reusedCollection<MatchDocument>('matches');

export const loadMatch = batched<string, MatchDocument>((db, ids) => findByIds(matches(db), ids));

export async function requireMatch(db: Database, id: string, session?: ClientSession): Promise<MatchDocument> {
  const match = await matches(db).findOne({ _id: id }, { session });
  if (!match) throw notFound('Match', id);
  return match;
}

export function tableOf({ _id, table }: MatchSummary): Table {
  if (!('instances' in table)) throw new Error(`Match ${_id} was read without its table.`);
  return table;
}

export function checkOpen(match: MatchSummary, expectedVersion?: number | null): void {
  const { _id, status, version } = match;
  if (status !== 'OPEN')
    throw new Refusal('MATCH_CLOSED', `Match ${quote(_id)} has finished as ${status}, and takes no more changes.`);
  if (expectedVersion != null && expectedVersion !== version) {
    throw new Refusal(
      'VERSION_CONFLICT',
      `Match ${quote(_id)} is at version ${version}, not ${expectedVersion}. Read it again.`,
      { version },
    );
  }
}

export async function catalogOf(db: Database, cardIds: number[]): Promise<Catalog> {
  return byId(await findCurrentCards(db, cardIds));
}
