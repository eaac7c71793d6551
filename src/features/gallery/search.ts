// The gallery's list of encounters, in every order and under every filter.
import type { Document } from 'mongodb';
import { hasParameter } from '../../common/parameters.ts';
import { type Database, IN_SNAPSHOT } from '../../db/database.ts';
import { cachedRows } from '../../db/reading/cached-rows.ts';
import { distinctValues } from '../../db/reading/distinct.ts';
import { pageByIdRange } from '../../db/reading/id-range.ts';
import { type Page, rowsMatching, type RowSource } from '../../db/reading/paging.ts';
import type { QueryEncountersArgs } from '../../generated/schema.ts';
import { type CachedEncounter, cachedEncounters, encounters } from '../encounters/encounter.ts';
import { listingIndex, listingQuery } from '../encounters/listing.ts';
import { encounterOrder, encounterPage } from '../encounters/search.ts';
import { isUnfiltered, withoutHidden } from '../users/hiding.ts';
import type { Audience } from '../users/viewer.ts';
import { players } from './player.ts';

export async function listEncounters(
  db: Database,
  request: QueryEncountersArgs,
  audience: Audience,
): Promise<Page<CachedEncounter>> {
  const { notWonBy, likedBy, parameter, ...filter } = request.filter ?? {};
  const query = listingQuery(filter, audience);
  // The mask leaves a hidden encounter no parameter.
  if (parameter) Object.assign(query, { $expr: hasParameter(parameter), hidden: withoutHidden(query.hidden) });
  if (likedBy) {
    const named = filter.ids && { encounterId: { $in: filter.ids } };
    query._id = { $in: await encountersOf(db, { user: likedBy, liked: true, ...named }) };
  }

  const order = encounterOrder(request.orderBy, request.direction);
  const hint = listingIndex(query, order);
  const rowsOf = (condition: Document): RowSource => rowsMatching(encounters(db), condition, order, { hint });
  let rows = rowsOf(query);
  const { listed, ...others } = query;
  if (listed === true && isUnfiltered(others)) {
    rows = cachedRows(db, cachedEncounters.name, order, rows);
    rows = pageByIdRange(db, cachedEncounters, order, rows, (encounter) => encounter.listed && !encounter.hidden);
  }
  if (notWonBy) rows = withoutWins(db, notWonBy, rows, (won) => rowsOf({ $and: [query, { _id: { $nin: won } }] }));
  return encounterPage(db, request, order, rows);
}

function encountersOf(db: Database, playerFilter: Document): Promise<number[]> {
  return distinctValues(db, players(db), 'encounterId', playerFilter, IN_SNAPSHOT);
}

/** Most users have won few of the next rows, so it first asks about those alone, and only then for all of their wins. */
function withoutWins(db: Database, user: string, rows: RowSource, rowsBut: (won: number[]) => RowSource): RowSource {
  const wonAmong = (condition: Document): Promise<number[]> => encountersOf(db, { user, won: true, ...condition });
  return {
    async after(position, limit) {
      const wanted = Math.ceil(1.5 * limit) + 10;
      const next = await rows.after(position, wanted);
      const won = new Set(await wonAmong({ encounterId: { $in: next.map((row) => row._id) } }));
      const left = next.filter((row) => !won.has(row._id as number));
      if (left.length >= limit || next.length < wanted) return left.slice(0, limit);
      return rowsBut(await wonAmong({})).after(position, limit);
    },
    count: async () => rowsBut(await wonAmong({})).count(),
  };
}
