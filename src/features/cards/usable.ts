// The cards that a user could put into a drawlist.
import type { Document } from 'mongodb';
import type { Database } from '../../db/database.ts';
import { mergedRows, type Order, rowsMatching, type RowSource } from '../../db/reading/paging.ts';
import { isUnfiltered } from '../users/hiding.ts';
import { cachedCards, cards, FREE_STATUSES } from './card.ts';
import { heldCardIds, holdings } from './holdings.ts';

/** It reads this many more holdings than a page needs, since some may be banned or hidden. */
const SPARE_HOLDINGS = 10;

/** Merges the user's own cards with those that they hold, since either may be a tiny part of any one index. */
export function usableRows(db: Database, user: string, filter: Document, order: Order): RowSource {
  const [[orderedBy]] = order.fields;
  const free = { owner: user, status: { $in: FREE_STATUSES } };
  const byOwner = { owner: 1, hidden: 1, draft: 1, ...(orderedBy === 'foldedName' && { foldedName: 1 }), _id: 1 };

  async function allHeld(): Promise<RowSource> {
    const held = { _id: { $in: await heldCardIds(db, user) }, status: { $ne: 'BANNED' }, $nor: [free] };
    return rowsMatching(cards(db), { $and: [filter, held] }, order, { hint: { _id: 1 } });
  }
  const held: RowSource = {
    after: async (position, limit) => (await allHeld()).after(position, limit),
    count: async () => (await allHeld()).count(),
  };
  // Nobody holds a copy of a draft.
  const { draft, ...others } = filter;
  const isPlain = orderedBy === '_id' && isUnfiltered(others);
  return mergedRows(
    order,
    rowsMatching(cards(db), { $and: [filter, free] }, order, { hint: byOwner }),
    isPlain ? pageByHoldings(db, user, order, held) : held,
  );
}

/**
 * Holdings are indexed by card, so the next few give a page by id. If too many of those are unusable, `rows` answers. It keeps
 * the user's own free cards, since the cache and the snapshot may disagree on which those are.
 */
function pageByHoldings(db: Database, user: string, order: Order, rows: RowSource): RowSource {
  const byCard: Order = { ...order, fields: [['cardId', 'number']] };
  const holdingRows = rowsMatching(holdings(db), { user }, byCard, { hint: { user: 1, cardId: 1 } });
  return {
    count: rows.count,
    async after(position, limit) {
      const ids = (await holdingRows.after(position, limit + SPARE_HOLDINGS)).map((row) => row.cardId as number);
      const usable = (await cachedCards.getAll(db, ids)).filter((card) => card.status !== 'BANNED' && !card.hidden);
      if (usable.length < limit && ids.length === limit + SPARE_HOLDINGS) return rows.after(position, limit);
      return usable.slice(0, limit).map(({ _id }) => ({ _id }));
    },
  };
}
