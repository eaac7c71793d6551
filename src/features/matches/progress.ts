// A user's open and won encounters, which are read off their matches.
import { type Database, IN_SNAPSHOT } from '../../db/database.ts';
import { singleBatch } from '../../db/reading/batch.ts';
import { distinctValues } from '../../db/reading/distinct.ts';
import { type Order, type Page, type PageRequest, readPage, type RowSource } from '../../db/reading/paging.ts';
import { type CachedEncounter, cachedEncounters } from '../encounters/encounter.ts';
import { matches } from './match.ts';

const hint = { user: 1, status: 1, encounterId: 1 };
const BY_ENCOUNTER: Order = { name: 'encounters', fields: [['encounterId', 'number']] };
const STRIDE = 500;

export function listProgress(
  db: Database,
  user: string,
  status: 'OPEN' | 'WON',
  request: PageRequest,
): Promise<Page<CachedEncounter>> {
  const rows: RowSource = {
    /** An encounter may have been won many times, so it reads on until it has enough different ones. */
    async after(position, limit) {
      const ids = new Set<number>();
      for (let last = Number(position?.[0] ?? 0), more = true; more && ids.size < limit;) {
        const found = await matches(db)
          .find(
            { user, status, encounterId: { $gt: last } },
            {
              projection: { _id: 0, encounterId: 1 },
              sort: { encounterId: 1 },
              hint,
              ...IN_SNAPSHOT,
              ...singleBatch(STRIDE),
            },
          )
          .toArray();
        for (const { encounterId } of found) ids.add((last = encounterId));
        more = found.length === STRIDE;
      }
      return [...ids].slice(0, limit).map((encounterId) => ({ encounterId }));
    },
    count: async () => (await distinctValues(db, matches(db), 'encounterId', { user, status }, IN_SNAPSHOT)).length,
  };
  return readPage(request, BY_ENCOUNTER, rows, (found) =>
    cachedEncounters.getAll(
      db,
      found.map((row) => row.encounterId as number),
    ),
  );
}
