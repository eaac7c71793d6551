import { getHeapStatistics } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { type Database, perDatabase } from '../database.ts';

/** So many MiB. A small heap leaves most of its room to requests. */
export function cacheBytes(mebibytes: number): number {
  return Math.floor(Math.min(mebibytes * 2 ** 20, getHeapStatistics().heap_size_limit / 8));
}

/** The features' caches together stay within this. */
const TOTAL_BYTES = cacheBytes(184);

/** No entry should need it, but a missed invalidation must not last. */
export const MAX_AGE_MS = 10 * 60 * 1000;

let allShares = 0;
const cachesOf = perDatabase((): { calculatedSize: number }[] => []);

/** What the features' caches hold now. */
export function documentBytes(db: Database): number {
  return cachesOf(db).reduce((sum, cache) => sum + cache.calculatedSize, 0);
}

/**
 * Declares a cache, of which each node gets one. `share` is its weight when the memory for caches is divided. Each entry is
 * set with its size in bytes.
 */
export function boundedCache<Key extends string | number, Value extends object>(
  share: number,
  maxAgeMs = MAX_AGE_MS,
): (db: Database) => LRUCache<Key, Value> {
  allShares += share;
  return perDatabase((db) => {
    const maxSize = Math.floor((TOTAL_BYTES * share) / allShares);
    const cache = new LRUCache<Key, Value>({ maxSize, ttl: maxAgeMs, ttlResolution: 1000 });
    cachesOf(db).push(cache);
    return cache;
  });
}
