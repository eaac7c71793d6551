import { getHeapStatistics } from 'node:v8';
import { LRUCache } from 'lru-cache';
import type { Document } from 'mongodb';
import { all, type MaybePromise, then } from '../common/maybe-promise.ts';
import { batched, findByIds } from './batch.ts';
import type { WatchedCollection } from './change-feed.ts';
import { type Database, perDatabase } from './database.ts';
import { compact } from './footprint.ts';

/** All of a node's caches together stay within this. A small heap leaves most of its room to requests. */
const TOTAL_BYTES = Math.min(200 * 2 ** 20, getHeapStatistics().heap_size_limit / 8);

/** How the room is divided. */
const SHARES = { cards: 0.6, encounters: 0.24, matches: 0.08, users: 0.04, tokens: 0.04 };

/** Each entry is set with its size in bytes. */
export function boundedCache<Id extends string | number, Value extends object>(
  collection: WatchedCollection,
): LRUCache<Id, Value> {
  return new LRUCache({ maxSize: Math.floor(TOTAL_BYTES * SHARES[collection]) });
}

export interface CachedCollection<Id, Found> {
  find(db: Database, id: Id): MaybePromise<Found | undefined>;
  /** For an id that another document refers to, which always exists. */
  get(db: Database, id: Id): MaybePromise<Found>;
  getAll(db: Database, ids: readonly Id[]): MaybePromise<Found[]>;
  /** Whether `find` would answer without the database. */
  holds(db: Database, id: Id): boolean;
  /** Reads past the cache. */
  refresh(db: Database, id: Id): Promise<Found | undefined>;
  /** Waits for a write to these documents, then forgets them. It does so after an error too, as the write may have landed. */
  writing<Result>(db: Database, ids: readonly Id[], write: Promise<Result>): Promise<Result>;
}

/**
 * Documents by id. The change feed drops those that any node writes, and whenever the feed is down or behind, every
 * read goes to the database. That a document is missing is never remembered.
 */
export function cachedCollection<Found extends { _id: string | number }>(
  name: WatchedCollection,
  projection?: Document,
): CachedCollection<Found['_id'], Found> {
  type Id = Found['_id'];

  const cacheOf = perDatabase((db) => {
    const documents = boundedCache<Id, Found>(name);
    /** For each read under way, the ids that it may still cache. A write that overtakes the read strikes its id. */
    const reads = new Set<Set<Id>>();
    function changed(id: Id): void {
      documents.delete(id);
      for (const ids of reads) ids.delete(id);
    }
    function reset(): void {
      documents.clear();
      for (const ids of reads) ids.clear();
    }
    db.changes.listen(name, { changed, reset });
    return { documents, reads, changed };
  });

  const refresh = batched<Id, Found>(async (db, ids) => {
    const { documents, reads } = cacheOf(db);
    const unchanged = new Set(ids);
    reads.add(unchanged);
    try {
      const found = await findByIds<Id, Found>(db.mongo.collection(name), ids, { projection });
      for (const document of found.values())
        if (unchanged.has(document._id)) documents.set(document._id, document, { size: compact(document) });
      return found;
    } finally {
      reads.delete(unchanged);
    }
  });

  function find(db: Database, id: Id): MaybePromise<Found | undefined> {
    return (db.changes.current && cacheOf(db).documents.get(id)) || refresh(db, id);
  }

  function get(db: Database, id: Id): MaybePromise<Found> {
    return then(find(db, id), (found) => {
      if (!found) throw new Error(`A document refers to ${id} in ${name}, which is missing.`);
      return found;
    });
  }

  return {
    find,
    get,
    refresh,
    holds: (db, id) => db.changes.current && cacheOf(db).documents.has(id),
    getAll: (db, ids) => all(ids.map((id) => get(db, id))),
    writing: (db, ids, write) => write.finally(() => ids.forEach(cacheOf(db).changed)),
  };
}
