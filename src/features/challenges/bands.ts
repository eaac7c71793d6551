// Counting all who are ahead of an entry would take as long as the board is. So a board is cut into bands, whose sizes are
// stored. A rank is the sum of the bands ahead, and a count within one band.
import { collection, type Database, IN_SNAPSHOT, type Transaction } from '../../db/database.ts';
import { BY_KEY, entries, withoutAddress } from './entry.ts';

/** The entries from this key up to the next band's. The key has no address, and the first band's is ''. */
export interface Band {
  from: string;
  count: number;
}

/** By challenge. One that has never had an entry has none. */
const boards = collection<{ _id: number; bands: Band[] }>('challengeBoards');

export async function readBands(db: Database, challengeId: number): Promise<Band[]> {
  return (await boards(db).findOne({ _id: challengeId }, IN_SNAPSHOT))?.bands ?? [{ from: '', count: 0 }];
}

export function totalOf(bands: Band[]): number {
  return bands.reduce((sum, { count }) => sum + count, 0);
}

export function countBetween(db: Database, challengeId: number, from: string, to?: string): Promise<number> {
  const key = { $gte: from, ...(to !== undefined && { $lt: to }) };
  return entries(db).countDocuments({ challengeId, key }, { hint: BY_KEY, ...IN_SNAPSHOT });
}

export async function rankOfKey(db: Database, challengeId: number, key: string): Promise<number> {
  const bands = await readBands(db, challengeId);
  const own = bandOf(bands, key);
  return 1 + totalOf(bands.slice(0, bands.indexOf(own))) + (await countBetween(db, challengeId, own.from, key));
}

function bandOf(bands: Band[], key: string): Band {
  return bands.findLast(({ from }) => from <= key) as Band;
}

/** After entries with these keys have been deleted and stored. */
export async function moveInBands(
  tx: Transaction,
  challengeId: number,
  { gone, added }: Record<'gone' | 'added', string[]>,
): Promise<void> {
  const bands = await readBands(tx, challengeId);
  for (const key of gone) bandOf(bands, key).count--;
  for (const key of added) bandOf(bands, key).count++;
  await saveBands(tx, challengeId, bands);
}

/** Splits the large ones and joins the small. Their number and their size then both grow with the root of the board's length. */
export async function saveBands(tx: Transaction, challengeId: number, bands: Band[]): Promise<void> {
  const maxCount = 2 * Math.sqrt(Math.max(1, totalOf(bands)));
  const even: Band[] = [];
  for (const band of bands) {
    const last = even.at(-1);
    if (last && last.count + band.count <= maxCount / 2) last.count += band.count;
    else even.push(...(await split(tx, challengeId, band, maxCount)));
  }
  await boards(tx).replaceOne({ _id: challengeId }, { bands: even }, { upsert: true });
}

async function split(tx: Transaction, challengeId: number, band: Band, maxCount: number): Promise<Band[]> {
  if (band.count <= maxCount) return [band];
  const middle = await entries(tx).findOne(
    { challengeId, key: { $gte: band.from } },
    { projection: { _id: 0, key: 1 }, sort: { key: 1 }, skip: Math.floor(band.count / 2), hint: BY_KEY },
  );
  const cut = middle ? withoutAddress(middle.key) : band.from;
  const ahead = await countBetween(tx, challengeId, band.from, cut);
  // Half of them are equal to the millisecond, or the stored count is wrong.
  if (ahead === 0) return [band];
  return [
    ...(await split(tx, challengeId, { from: band.from, count: ahead }, maxCount)),
    ...(await split(tx, challengeId, { from: cut, count: band.count - ahead }, maxCount)),
  ];
}
