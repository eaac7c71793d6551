import DataLoader from 'dataloader';
import type { Collection, Document, Filter, FindOptions } from 'mongodb';
import { type Database, perDatabase } from './database.ts';

export type Load<Key, Value> = (db: Database, key: Key) => Promise<Value | undefined>;

/**
 * Gathers the loads of one tick, from all requests, into one query. It remembers nothing, so that a request reads its
 * own writes.
 */
export function batched<Key, Value>(fetch: (db: Database, keys: Key[]) => Promise<Map<Key, Value>>): Load<Key, Value> {
  const loader = perDatabase(
    (db) =>
      new DataLoader<Key, Value | undefined>(
        async (keys) => {
          const found = await fetch(db, [...new Set(keys)]);
          return keys.map((key) => found.get(key));
        },
        { cache: false, maxBatchSize: 10_000 },
      ),
  );
  return (db, key) => loader(db).load(key);
}

export function byId<Id, Found extends { _id: Id }>(documents: Found[]): Map<Id, Found> {
  return new Map(documents.map((document) => [document._id, document]));
}

/** Find options for up to this many documents in one round trip. */
export function singleBatch(count: number): { limit: number; batchSize: number } {
  return { limit: count, batchSize: count + 1 };
}

/** The documents of these ids that exist, in one round trip. */
export async function findByIds<Id, Found extends { _id: Id }, Stored extends Document = Document>(
  collection: Collection<Stored>,
  ids: Id[],
  options?: FindOptions,
): Promise<Map<Id, Found>> {
  const filter = { _id: { $in: ids } } as Filter<Stored>;
  return byId(await collection.find<Found>(filter, { ...options, ...singleBatch(ids.length) }).toArray());
}
