import type { ClientSession, Db, Document } from 'mongodb';
import type { Logger } from 'pino';
import type { ChangeFeed } from './cache/changes/feed.ts';
import type { Sources, WriteClock } from './cache/sources.ts';
import type { Collection, WrittenIds } from './writing/tracked-collection.ts';

export type { Collection };

/** How long one try of a command may take. The driver tries twice, and a caller hears of an outage within 10 s. */
export const TIME_LIMIT_MS = 4000;
/** For a query that may scan, so that the server gives up before the driver does and tries again. */
export const SCAN_LIMIT = { maxTimeMS: TIME_LIMIT_MS - 500 };
/**
 * Reads at one instant, which is the same for all such reads of a request. Otherwise a scan goes on in newer data whenever it
 * pauses, and misses a row that has moved meanwhile to a part of the index that it has passed, as a published draft does.
 */
export const IN_SNAPSHOT = { ...SCAN_LIMIT, readConcern: { level: 'snapshot' } } as const;
/** Marks the transactions that `stalled-transactions.ts` may abort. */
export const APP_NAME = 'drawlist';
/** For building indexes, migrations and backups, which take as long as they take. */
export const NO_TIME_LIMIT = { socketTimeoutMS: 0, waitQueueTimeoutMS: 0, appName: `${APP_NAME} maintenance` };

/**
 * One node's connection to one database, or a view of it. A query gets a view that can only read, and a transaction one
 * whose every command is part of it.
 */
export interface Database {
  /** A write through it drops what it changes from the caches. */
  collection<Stored extends Document = Document>(this: void, name: string): Collection<Stored>;
  /** The time. An answer that asked for it is not cached, since it can change without a write. */
  now(): Date;
  log: Logger;

  // Features need nothing below.
  /** The node's own, which is this one unless it is a view. */
  node: Database;
  address: DatabaseAddress;
  /** The driver's own handle, which goes past the caches and any transaction. */
  mongo: Db;
  /** The same database over connections of its own, so that the change stream and the probes wait behind no query. */
  control: Db;
  changes: ChangeFeed;
  writes: WriteClock;
  /** What `perView` has made for it. */
  state: Map<object, unknown>;
  /** Set in a request's view. */
  limiter?: ReadLimiter;
  /** Likewise. Once it has a `since`, a read may show the data as it was then, by the write clock. */
  snapshot?: { readonly since: number | undefined };
  /** Set in the view of a request whose answer may be cached. */
  sources?: Sources | undefined;
  /** Set in a transaction's view. */
  written?: WrittenIds;
}

export interface Transaction extends Database {
  session: ClientSession;
  written: WrittenIds;
}

/** Decides when a request's reads are made. */
export interface ReadLimiter {
  /** It throws once nobody waits for the request's answer. */
  read<Result>(command: () => Promise<Result>): Promise<Result>;
  /** Calls back when the request can get no further without I/O. */
  whenSettled(callback: () => void): void;
  /** Notes memory that the request has taken. */
  charge(bytes: number): void;
}

export interface DatabaseAddress {
  uri: string;
  /** When left out: the URI's, else `drawlist`. */
  name?: string;
}

export function isSharded(db: Database): boolean {
  return db.changes.sharded;
}

/** Declares a collection with the type of its documents: after `const cards = collection<Card>('cards')`, use `cards(db)`. */
export function collection<Stored extends Document>(name: string): (db: Database) => Collection<Stored> {
  return (db) => db.collection(name);
}

/** Something that a node has one of, such as a cache or a queue. It is made on first use. An answer that used it is not cached. */
export function perDatabase<Value>(make: (db: Database) => Value): (db: Database) => Value {
  const made = new WeakMap<Database, Value>();
  return ({ node, sources }) => {
    sources?.addUnknown();
    let value = made.get(node);
    if (value === undefined) made.set(node, (value = make(node)));
    return value;
  };
}

/**
 * Something that each request or transaction has one of. It is not kept in a `WeakMap`, whose values outlive V8's frequent
 * collections of young objects, and with them all that they refer to. A mutation's resolver and a job are given the node's own
 * `db`, where the value lasts as long as the node.
 */
export function perView<Value>(make: (db: Database) => Value): (db: Database) => Value {
  return (db) => {
    let value = db.state.get(make) as Value | undefined;
    if (value === undefined) db.state.set(make, (value = make(db)));
    return value;
  };
}

export function fromNow(db: Database, ms: number): Date {
  return new Date(db.now().getTime() + ms);
}
