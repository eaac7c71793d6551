// The bought copies that each user holds. The API calls them the user's `collection`.
import { collection, type Database, IN_SNAPSHOT, type Transaction } from '../../db/database.ts';
import { batched, findByIds, singleBatch } from '../../db/reading/batch.ts';
import { distinctValues } from '../../db/reading/distinct.ts';
import { type Order, type Page, type PageRequest, readPage, rowsMatching } from '../../db/reading/paging.ts';

export interface Copies {
  cardId: number;
  count: number;
}

interface Holding extends Copies {
  _id: string;
  user: string;
}

export const holdings = collection<Holding>('holdings');

function holdingId(user: string, cardId: number): string {
  return `${user}:${cardId}`;
}

export async function readCopies(db: Database, user: string, cardIds: number[]): Promise<Map<number, number>> {
  const found = await holdings(db)
    .find({ user, cardId: { $in: cardIds } }, { ...singleBatch(cardIds.length) })
    .toArray();
  return new Map(found.map(({ cardId, count }) => [cardId, count]));
}

/** The caller has checked, in the same transaction, that the user holds them. */
export async function spendCopies(tx: Transaction, user: string, copies: Copies[]): Promise<void> {
  if (copies.length === 0) return;
  await addCopies(
    tx,
    user,
    copies.map(({ cardId, count }) => ({ cardId, count: -count })),
  );
  await holdings(tx).deleteMany({ user, cardId: { $in: copies.map(({ cardId }) => cardId) }, count: 0 });
}

export async function addCopies(tx: Transaction, user: string, copies: Copies[]): Promise<void> {
  const writes = copies.map(({ cardId, count }) => ({
    updateOne: {
      filter: { _id: holdingId(user, cardId) },
      update: { $inc: { count }, $setOnInsert: { user, cardId } },
      upsert: true,
    },
  }));
  await holdings(tx).bulkWrite(writes);
}

const loadHolding = batched<string, Holding>((db, ids) => findByIds(holdings(db), ids));

export async function copiesHeld(db: Database, user: string, cardId: number): Promise<number> {
  return (await loadHolding(db, holdingId(user, cardId)))?.count ?? 0;
}

const BY_CARD: Order = { name: 'collection', fields: [['cardId', 'number']] };

export function listHoldings(db: Database, user: string, request: PageRequest): Promise<Page<Copies>> {
  return readPage(
    request,
    BY_CARD,
    rowsMatching(holdings(db), { user }, BY_CARD, { also: { count: 1 } }),
    (rows) => rows as unknown as Copies[],
  );
}

/** The cards of which the user holds a copy. */
export function heldCardIds(db: Database, user: string): Promise<number[]> {
  return distinctValues(db, holdings(db), 'cardId', { user }, IN_SNAPSHOT);
}
