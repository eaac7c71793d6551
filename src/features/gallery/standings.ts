// Users by how many of other people's encounters they have won.
import { collection, type Database, IN_SNAPSHOT, type Transaction } from '../../db/database.ts';
import { batched, findByIds } from '../../db/reading/batch.ts';
import { type BoardRequest, readPageAround } from '../../db/reading/page-around.ts';
import { type Order, type Page, rowsMatching } from '../../db/reading/paging.ts';
import { deferredCounts, Sums } from '../../db/writing/deferred-counts.ts';

/** It counts the user's records, and a user without one has none. */
export interface Standing {
  /** The address. */
  _id: string;
  /** Negative, so that one ascending index has the most wins first, and equal ones by address. */
  minusWins: number;
}

export const standings = collection<Standing>('standings');

/** How many users have each number of wins, so that a rank takes no count of all who are ahead. */
export const standingLevels = collection<{ _id: number; users: number }>('standingLevels');

export const loadStanding = batched<string, Standing>((db, ids) => findByIds(standings(db), ids, IN_SNAPSHOT));

export async function addToStandings(tx: Transaction, sums: Sums<string, 'wins'>): Promise<void> {
  if (sums.size === 0) return;
  const before = await findByIds<string, Standing, Standing>(standings(tx), [...sums.keys()]);
  const levels = new Sums<number, 'users'>();
  const writes = [...sums].map(([_id, { wins: more = 0 }]) => {
    const had = -(before.get(_id)?.minusWins ?? 0);
    const wins = had + more;
    if (before.has(_id)) levels.add(had, { users: -1 });
    if (wins === 0) return { deleteOne: { filter: { _id } } };
    levels.add(wins, { users: 1 });
    return { updateOne: { filter: { _id }, update: { $set: { minusWins: -wins } }, upsert: true } };
  });
  await standings(tx).bulkWrite(writes);
  await addToLevels(tx, levels);
}

export async function addToLevels(tx: Transaction, levels: Sums<number, 'users'>): Promise<void> {
  if (levels.size === 0) return;
  const writes = [...levels].map(([_id, $inc]) => ({ updateOne: { filter: { _id }, update: { $inc }, upsert: true } }));
  await standingLevels(tx).bulkWrite(writes);
  await standingLevels(tx).deleteMany({ _id: { $in: [...levels.keys()] }, users: 0 });
}

export const standingWins = deferredCounts('standingDeltas', addToStandings);

/** The rank for each of these numbers of wins. */
export const loadRank = batched<number, number>(async (db, counts) => {
  const ahead = await standingLevels(db)
    .find({ _id: { $gt: Math.min(...counts) } }, { ...IN_SNAPSHOT, batchSize: 20_000 })
    .toArray();
  return new Map(
    counts.map((wins) => [wins, ahead.reduce((rank, { _id, users }) => rank + (_id > wins ? users : 0), 1)]),
  );
});

const MOST_WINS_FIRST: Order = {
  name: 'standings',
  fields: [
    ['minusWins', 'number'],
    ['_id', 'string'],
  ],
};

export function listStandings(db: Database, request: BoardRequest): Promise<Page<Standing>> {
  return readPageAround(
    request,
    MOST_WINS_FIRST,
    (order) => rowsMatching(standings(db), {}, order, { hint: { minusWins: 1, _id: 1 } }),
    (user) => loadStanding(db, user),
    (found) => found as unknown as Standing[],
  );
}
