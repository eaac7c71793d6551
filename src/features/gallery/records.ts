import { type Database, IN_SNAPSHOT } from '../../db/database.ts';
import { type BoardRequest, readPageAround } from '../../db/reading/page-around.ts';
import { type Order, type Page, type PageRequest, readPage, rowsMatching } from '../../db/reading/paging.ts';
import { loadPlayer, type Player, playerId, players } from './player.ts';

export type Winner = Required<Pick<Player, 'user' | 'encounterId' | 'record'>>;

export interface EncounterRecord extends Winner {
  /** On a page of one encounter's records: the first of the page, and how far behind it this one is. */
  onPage?: { first: Winner; offset: number };
}

/** As a range, so that the index leaves out the players who have none. */
const HAS_RECORD = { 'record.key': { $gt: '' } };
const BY_KEY = { encounterId: 1, 'record.key': 1 };
const FIELDS = { user: 1, encounterId: 1, 'record.key': 1, 'record.matchId': 1 };

const BEST_FIRST: Order = { name: 'records', fields: [['record.key', 'string']] };
const BY_ENCOUNTER: Order = { name: 'user records', fields: [['encounterId', 'number']] };

export function listEncounterRecords(
  db: Database,
  encounterId: number,
  request: BoardRequest,
): Promise<Page<EncounterRecord>> {
  return readPageAround(
    request,
    BEST_FIRST,
    (order) => rowsMatching(players(db), { encounterId, ...HAS_RECORD }, order, { hint: BY_KEY, also: FIELDS }),
    (user) => findRecord(db, user, encounterId),
    (found) =>
      (found as unknown as Winner[]).map((winner, offset, [first = winner]) => ({
        ...winner,
        onPage: { first, offset },
      })),
  );
}

export function listUserRecords(db: Database, user: string, request: PageRequest): Promise<Page<EncounterRecord>> {
  const rows = rowsMatching(players(db), { user, won: true, ...HAS_RECORD }, BY_ENCOUNTER, {
    hint: { user: 1, won: 1, encounterId: 1 },
    also: FIELDS,
  });
  return readPage(request, BY_ENCOUNTER, rows, (found) => found as unknown as Winner[]);
}

export async function findRecord(
  db: Database,
  user: string,
  encounterId: number,
): Promise<EncounterRecord | undefined> {
  const record = (await loadPlayer(db, playerId(user, encounterId)))?.record;
  return record && { user, encounterId, record };
}

/** It counts those ahead in an index. A page counts once, since equal reads of a request are made once. */
export async function rankOf(db: Database, of: EncounterRecord): Promise<number> {
  const { first, offset } = of.onPage ?? { first: of, offset: 0 };
  const ahead = { encounterId: first.encounterId, 'record.key': { $lt: first.record.key } };
  return 1 + offset + (await players(db).countDocuments(ahead, { hint: BY_KEY, ...IN_SNAPSHOT }));
}
