import type { Collection } from 'mongodb';
import { checkSearchText, checkSet } from '../common/checks.ts';
import { containing } from '../common/fold.ts';
import { notFound } from '../common/refusal.ts';
import { cachedCollection } from '../db/cache.ts';
import type { Database } from '../db/database.ts';
import { type LongText, shortOrSize } from '../db/long-text.ts';
import { countedOff } from '../db/numbered.ts';
import { matching, type Order, type Page, readPage } from '../db/paging.ts';
import type { EncounterFilter, EncounterStats, QueryEncountersArgs } from '../generated/schema.ts';

export interface EncounterDocument {
  _id: number;
  owner: string;
  /** Card ids in draw order. It never changes. */
  drawlist: [headquarter: number, ...rest: number[]];
  /** JSON text. */
  parameters: string | null;
  name: string | null;
  foldedName: string | null;
  imageUrl: string | null;
  proven: boolean;
  provenBy: string | null;
  provenAt: Date | null;
  stats: EncounterStats;
  createdAt: Date;
}

/** An encounter as it is read and cached. */
export type StoredEncounter = Omit<EncounterDocument, 'parameters' | 'imageUrl' | 'foldedName'> &
  Record<'parameters' | 'imageUrl', LongText>;

export function encounters(db: Database): Collection<EncounterDocument> {
  return db.mongo.collection('encounters');
}

export const cachedEncounters = cachedCollection<StoredEncounter>('encounters', {
  owner: 1,
  drawlist: 1,
  name: 1,
  imageUrl: shortOrSize('imageUrl'),
  proven: 1,
  provenBy: 1,
  provenAt: 1,
  stats: 1,
  createdAt: 1,
  parameters: shortOrSize('parameters'),
});

/** No encounter is ever deleted, so a transaction may rely on this from outside. */
export async function requireEncounter(db: Database, id: number): Promise<StoredEncounter> {
  const encounter = await cachedEncounters.find(db, id);
  if (!encounter) throw notFound('Encounter', id);
  return encounter;
}

export function listEncounters(
  db: Database,
  request: Partial<Omit<QueryEncountersArgs, 'filter'>>,
  { ids, owner, cardId, proven, nameContains }: EncounterFilter & { cardId?: number },
): Promise<Page<StoredEncounter>> {
  const filter = {
    ...(ids && { _id: { $in: checkSet('ids', ids) } }),
    ...(owner && { owner }),
    ...(cardId !== undefined && { drawlist: cardId }),
    ...(proven != null && { proven }),
    ...(nameContains && { foldedName: containing(checkSearchText('nameContains', nameContains)) }),
  };
  const narrowest = ['_id', 'owner', 'drawlist', 'proven'].find((field) => field in filter) ?? '_id';
  const order: Order = { name: 'encounters', fields: [['_id', 'number']], descending: request.direction === 'DESC' };
  const found = matching(encounters(db), filter, order, { hint: { [narrowest]: 1, _id: 1 } });
  return readPage(request, order, countedOff(db, cachedEncounters, filter, order, found), (rows) =>
    cachedEncounters.getAll(
      db,
      rows.map((row) => row._id as number),
    ),
  );
}
