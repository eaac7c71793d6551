import type { Document } from 'mongodb';
import type { CachedCollection } from './cache/collection.ts';
import type { Database } from './database.ts';
import type { Order, RowSource } from './paging.ts';

/**
 * Spares the query for a page of a whole collection by id. Ids are whole numbers and the list leaves no document out,
 * so if the next numbers are all in the cache, they are the page. At a gap, a miss or the end, `rows` answers.
 */
export function pageByIdRange(
  db: Database,
  cached: CachedCollection<number, unknown>,
  filter: Document,
  order: Order,
  rows: RowSource,
): RowSource {
  if (Object.keys(filter).length > 0 || order.fields[0][0] !== '_id') return rows;
  const step = order.descending ? -1 : 1;
  return {
    count: rows.count,
    after(position, limit) {
      const last = Number(position?.[0] ?? 0);
      const next = [];
      for (let _id = last + step; next.length < limit && cached.has(db, _id); _id += step) next.push({ _id });
      return next.length === limit ? Promise.resolve(next) : rows.after(position, limit);
    },
  };
}
