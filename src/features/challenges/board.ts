// Reading a challenge's entries.
import { badInput } from '../../common/refusal.ts';
import { type Database, IN_SNAPSHOT } from '../../db/database.ts';
import { batched, findByIds } from '../../db/reading/batch.ts';
import { readPageAround } from '../../db/reading/page-around.ts';
import { type Order, type Page, type Row, rowsMatching, type RowSource } from '../../db/reading/paging.ts';
import type { ChallengeEntriesArgs, ChallengeTriesLeftArgs } from '../../generated/schema.ts';
import { countTries } from '../matches/tries.ts';
import { rankOfKey, readBands, totalOf } from './bands.ts';
import { spanOf, type Terms } from './challenge.ts';
import { BY_KEY, entries, type Entry, entryId } from './entry.ts';

export interface PlacedEntry extends Entry {
  /** On a page: the key of the page's first entry, and how far behind it this one is. The top of the board needs no key. */
  onPage?: { firstKey: string | undefined; offset: number };
}

const BEST_FIRST: Order = { name: 'entries', fields: [['key', 'string']] };
const FIELDS = { _id: 1, challengeId: 1, user: 1, wins: 1 };

const loadEntry = batched<string, Entry>((db, ids) => findByIds(entries(db), ids, IN_SNAPSHOT));

export function findEntry(db: Database, challengeId: number, user: string): Promise<Entry | undefined> {
  return loadEntry(db, entryId(challengeId, user));
}

export async function listEntries(
  db: Database,
  challengeId: number,
  request: ChallengeEntriesArgs,
): Promise<Page<PlacedEntry>> {
  const rowsIn = (order: Order): RowSource => ({
    ...rowsMatching(entries(db), { challengeId }, order, { hint: BY_KEY, also: FIELDS }),
    count: async () => totalOf(await readBands(db, challengeId)),
  });
  const toNodes = (found: Row[]): Entry[] => found as unknown as Entry[];
  const page = await readPageAround(request, BEST_FIRST, rowsIn, (user) => findEntry(db, challengeId, user), toNodes);
  const firstKey = page.hasPreviousPage ? page.nodes[0]?.key : undefined;
  return { ...page, nodes: page.nodes.map((entry, offset) => ({ ...entry, onPage: { firstKey, offset } })) };
}

/** A page counts once, since equal reads of a request are made once. */
export async function rankOf(db: Database, { challengeId, key, onPage }: PlacedEntry): Promise<number> {
  const { firstKey, offset } = onPage ?? { firstKey: key, offset: 0 };
  return offset + (firstKey === undefined ? 1 : await rankOfKey(db, challengeId, firstKey));
}

export async function triesLeft(
  db: Database,
  challenge: Terms,
  { user, encounterId }: ChallengeTriesLeftArgs,
): Promise<number | null> {
  const { _id, encounterIds, tries } = challenge;
  if (!encounterIds.includes(encounterId))
    throw badInput('encounterId', `encounterId ${encounterId} is not among the encounters of challenge ${_id}.`);
  if (tries === null) return null;
  return tries - (await countTries(db, { encounterId, user, openedAt: spanOf(challenge) }, tries));
}
