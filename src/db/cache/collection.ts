import { all, type MaybePromise, then } from '../../common/maybe-promise.ts';
import { type Database, perDatabase } from '../database.ts';
import { batched, findByIds } from '../reading/batch.ts';
import type { ShortOrSize } from '../reading/long-text.ts';
import { boundedCache } from './bounded.ts';
import { compact } from './footprint.ts';

/** It names every field of the cached type, so that none can be forgotten and read as undefined. */
type Projection<Found> = {
  [Field in Exclude<keyof Found, '_id'>]-?: [Extract<Found[Field], { bytes: number }>] extends [never]
    ? 1
    : ShortOrSize;
};

interface CacheOptions<Found> {
  /** Its weight when the memory for caches is divided. */
  share: number;
  /** Fields with few distinct values, of which the cached documents share one copy. */
  sharedFields?: (keyof Found & string)[];
  maxAgeMs?: number;
}

interface EntryOptions<Found extends { _id: string | number }> extends CacheOptions<Found> {
  read: (db: Database, ids: Found['_id'][]) => Promise<Map<Found['_id'], Found>>;
  /** The entry that a write to this document outdates. */
  entryOf: (id: string | number) => Found['_id'];
}

/** A collection may have several, with different projections. */
const declared: { name: string; cacheOf: (db: Database) => unknown }[] = [];

/** The change feed must follow these. */
export function cachedCollectionNames(): string[] {
  return [...new Set(declared.map(({ name }) => name))];
}

/** Has every cache listen to the change feed. It comes before the first request. */
export function startCaches(db: Database): void {
  for (const { cacheOf } of declared) cacheOf(db);
}

export interface CachedCollection<Id, Found> {
  name: string;
  find(db: Database, id: Id): MaybePromise<Found | undefined>;
  /** For an id that another document refers to, which always exists. */
  get(db: Database, id: Id): MaybePromise<Found>;
  getAll(db: Database, ids: readonly Id[]): MaybePromise<Found[]>;
  findAll(db: Database, ids: readonly Id[]): MaybePromise<(Found | undefined)[]>;
  /** What `find` would return without the database. */
  peek(db: Database, id: Id): Found | undefined;
  /** Reads what is committed now, past this cache, that of answers, and what the request has read already. */
  refresh(db: Database, id: Id): Promise<Found | undefined>;
}

/**
 * Documents by id. A node's own write drops them at once, and the change feed drops those that other nodes write. Whenever
 * the feed is down or behind, every read goes to the database. That a document is missing is never remembered. Requests
 * share the documents, so they are frozen.
 *
 * A transaction sees its own writes here, but otherwise gets what is cached, which may be a second old.
 */
export function cachedCollection<Found extends { _id: string | number }>(
  name: string,
  { projection, ...options }: CacheOptions<Found> & { projection: Projection<Found> },
): CachedCollection<Found['_id'], Found> {
  return cacheById(name, {
    ...options,
    read: (db, ids) => findByIds(db.collection(name), ids, { projection }),
    entryOf: (id) => id,
  });
}

/** Likewise for entries that are each made from several of a collection's documents. A transaction must not use those. */
export function cacheById<Found extends { _id: string | number }>(
  name: string,
  { read, entryOf, share, sharedFields = [], maxAgeMs }: EntryOptions<Found>,
): CachedCollection<Found['_id'], Found> {
  type Id = Found['_id'];

  const documentsOf = boundedCache<Id, Found>(share, maxAgeMs);
  const cacheOf = perDatabase((db) => {
    const documents = documentsOf(db);
    function changed(writtenId: string | number): void {
      const id = entryOf(writtenId);
      documents.delete(id);
      db.writes.written(name, writtenId);
      if (id !== writtenId) db.writes.written(name, id);
    }
    function reset(): void {
      documents.clear();
      db.writes.reset();
    }
    db.writes.follow(name);
    db.changes.listen(name, { changed, reset });
    return documents;
  });

  declared.push({ name, cacheOf });

  const load = batched<Id, Found>(async (db, ids) => {
    const { writes } = db;
    const documents = cacheOf(db.node);
    const since = db.snapshot?.since ?? writes.now;
    const found = await read(db, ids);
    for (const document of found.values()) {
      const size = compact(document, sharedFields);
      freeze(document);
      if (writes.isUnwritten(since, name, document._id)) documents.set(document._id, document, { size });
    }
    return found;
  });

  function find(db: Database, id: Id): MaybePromise<Found | undefined> {
    if (db.written) return findInTransaction(db, id);
    db.sources?.add(name, id);
    return (db.changes.current && cacheOf(db.node).get(id)) || load(db, id);
  }

  /** What a transaction has written is not committed yet, so it must not get into the cache. */
  function findInTransaction(tx: Database, id: Id): MaybePromise<Found | undefined> {
    const written = tx.written?.get(name);
    if (!written?.has(id) && !written?.has(undefined)) return find(tx.node, id);
    return read(tx, [id]).then((found) => found.get(id));
  }

  function peek(db: Database, id: Id): Found | undefined {
    db.sources?.add(name, id);
    return db.changes.current ? cacheOf(db.node).peek(id) : undefined;
  }

  function refresh(db: Database, id: Id): Promise<Found | undefined> {
    db.sources?.addUnknown();
    return load(db.node, id);
  }

  function get(db: Database, id: Id): MaybePromise<Found> {
    return then(find(db, id), (found) => {
      if (!found) throw new Error(`A document refers to ${id} in ${name}, which is missing.`);
      return found;
    });
  }

  return {
    name,
    find,
    get,
    refresh,
    peek,
    findAll: (db, ids) => all(ids.map((id) => find(db, id))),
    getAll: (db, ids) => all(ids.map((id) => get(db, id))),
  };
}

/** At every depth. */
function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const child of Object.values(Object.freeze(value))) freeze(child);
}
