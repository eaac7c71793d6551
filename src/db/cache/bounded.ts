import { getHeapStatistics } from 'node:v8';
import { LRUCache } from 'lru-cache';
import type { Database } from '../database.ts';

/** So many MiB. A small heap leaves most of its room to requests. */
export function cacheBytes(mebibytes: number): number {
  return Math.floor(Math.min(mebibytes * 2 ** 20, getHeapStatistics().heap_size_limit / 8));
}

/** The features' caches together stay within this. */
const TOTAL_BYTES = cacheBytes(80);

/** No entry should need it, but a missed invalidation must not last. */
export const MAX_AGE_MS = 10 * 60 * 1000;

/** A cache that keeps to the share which its feature declares. Each entry is set with its size in bytes. */
export function boundedCache<Key extends string | number, Value extends object>(
  { cacheShares }: Database,
  name: string,
  maxAgeMs = MAX_AGE_MS,
): LRUCache<Key, Value> {
  const share = cacheShares[name];
  if (!share) throw new Error(`No feature has the cache "${name}" in its cacheShares.`);
  const allShares = Object.values(cacheShares).reduce((sum, each) => sum + each);
  return new LRUCache({ maxSize: Math.floor((TOTAL_BYTES * share) / allShares), ttl: maxAgeMs, ttlResolution: 1000 });
}
