import DataLoader from 'dataloader';
import type { Document, Filter, FindOptions } from 'mongodb';
import { type Collection, type Database, perView } from '../database.ts';

export type Load<Key, Value> = (db: Database, key: Key) => Promise<Value | undefined>;

/** Few enough to be parsed in a few milliseconds. */
const MAX_BATCH = 500;
/** An estimate for the promises of one load. */
const LOAD_BYTES = 500;

/**
 * Gathers loads into few queries. A request has its own loader, which gathers until the request can get no further, and
 * loads each key once. The node's own gathers the loads of one tick, and remembers nothing.
 */
export function batched<Key, Value>(fetch: (db: Database, keys: Key[]) => Promise<Map<Key, Value>>): Load<Key, Value> {
  const loaderOf = perView((db) => {
    const { limiter } = db;
    return new DataLoader<Key, Value | undefined>(
      async (keys) => {
        const found = await fetch(db, [...new Set(keys)]);
        return keys.map((key) => found.get(key));
      },
      { maxBatchSize: MAX_BATCH, cache: Boolean(limiter), batchScheduleFn: limiter?.whenSettled.bind(limiter) },
    );
  });

  return (db, key) => {
    db.limiter?.charge(LOAD_BYTES);
    return loaderOf(db).load(key);
  };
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

/** A filter for these documents. */
export function withIds<Id>(documents: { _id: Id }[]): { _id: { $in: Id[] } } {
  return { _id: { $in: documents.map(({ _id }) => _id) } };
}
