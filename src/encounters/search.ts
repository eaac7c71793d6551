import { checkSearchText, checkSet } from '../common/checks.ts';
import { substringCondition } from '../common/fold-text.ts';
import type { Database } from '../db/database.ts';
import { pageByIdRange } from '../db/id-range.ts';
import { type Order, type Page, readPage, rowsMatching } from '../db/paging.ts';
import type { EncounterFilter, QueryEncountersArgs } from '../generated/schema.ts';
import { type CachedEncounter, cachedEncounters, encounters } from './encounter.ts';

export function listEncounters(
  db: Database,
  request: Partial<Omit<QueryEncountersArgs, 'filter'>>,
  { ids, owner, cardId, proven, nameContains }: EncounterFilter & { cardId?: number },
): Promise<Page<CachedEncounter>> {
  const filter = {
    ...(ids && { _id: { $in: checkSet('ids', ids) } }),
    ...(owner && { owner }),
    ...(cardId !== undefined && { drawlist: cardId }),
    ...(proven != null && { proven }),
    ...(nameContains && { foldedName: substringCondition(checkSearchText('nameContains', nameContains)) }),
  };
  const narrowest = ['_id', 'owner', 'drawlist', 'proven'].find((field) => field in filter) ?? '_id';
  const order: Order = { name: 'encounters', fields: [['_id', 'number']], descending: request.direction === 'DESC' };
  const found = rowsMatching(encounters(db), filter, order, { hint: { [narrowest]: 1, _id: 1 } });
  return readPage(request, order, pageByIdRange(db, cachedEncounters, filter, order, found), (rows) =>
    cachedEncounters.getAll(
      db,
      rows.map((row) => row._id as number),
    ),
  );
}
