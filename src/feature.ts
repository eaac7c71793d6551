import type { IndexDescription } from 'mongodb';
import type { Cost, ListLength } from './common/cost.ts';
import type { Database } from './db/database.ts';
import type { Migration } from './db/migration.ts';
import type { Recount } from './db/recount.ts';
import type { Resolvers } from './generated/schema.ts';
import type { MatchClosedHook } from './matches/hooks.ts';

/** All that storage and the server need to know of a feature. */
export interface Feature {
  resolvers: Resolvers;
  /** Each with its indexes. Start-up builds them, and backups take them. */
  collections: Record<string, IndexDescription[]>;
  /** The collections whose changes every node hears of. A cached collection must be one. */
  watched?: string[];
  /** For each cache, its weight when the memory for caches is divided. */
  cacheShares?: Record<string, number>;
  /** By `Type.field`, for every list but a connection's. */
  listLengths?: Record<string, ListLength>;
  /** Added to a query's cost: by `Type.field` for each call, and by `Type` for each object. */
  costs?: Record<string, Cost>;
  /** Mutations that keep a core busy for long, off the main thread. A node runs one of them at a time. */
  heavyMutations?: string[];
  jobs?: Job[];
  /** By the metric's name. */
  gauges?: Record<string, { help: string; read: (db: Database) => number }>;
  migrations?: Migration[];
  /** What `drawlist recount` does for it. */
  recounts?: Recount[];
  /** Each is part of the transaction that closes a match. */
  onMatchClosed?: MatchClosedHook[];
}

/** Background work. Every node runs it, so it must be safe on several at once. */
export interface Job {
  name: string;
  everyMs: number;
  /** Does a bounded part of the work. If it returns true there is more, and it is called again at once. */
  run(db: Database): Promise<boolean>;
}
