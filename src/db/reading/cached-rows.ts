import { boundedCache } from '../cache/bounded.ts';
import type { Database } from '../database.ts';
import type { Order, Row, RowSource } from './paging.ts';

const ROW_BYTES = 100;

/** With the write clock before the query that found them. */
const pagesOf = boundedCache<string, { rows: Row[]; since: number }>(1);

/**
 * Spares the query for a page that was read since the last write to its collection, which must be a cached one. It is for a
 * collection's unfiltered list, which is the same for everyone, so the order alone names it.
 */
export function cachedRows(db: Database, collection: string, order: Order, source: RowSource): RowSource {
  const { sources, writes, changes } = db;
  if (!sources) return source;
  const pages = pagesOf(db.node);
  return {
    count: source.count,
    async after(position, limit) {
      const key = JSON.stringify([order.name, order.descending, position, limit]);
      const known = changes.current ? pages.get(key) : undefined;
      if (known && writes.isUnwritten(known.since, collection)) {
        sources.add(collection);
        return known.rows;
      }
      const rows = await source.after(position, limit);
      // Equal reads of one request are made once, so this one is only known to be younger than the request.
      const size = 4 * (key.length + JSON.stringify(rows).length) + ROW_BYTES * rows.length;
      pages.set(key, { rows, since: sources.since }, { size });
      return rows;
    },
  };
}
