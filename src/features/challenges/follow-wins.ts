// Opening and closing a match know nothing of challenges. A job learns of wins from the feed, whose events are numbered
// after their commit. So a close that lands late is never behind the place that the job has reached.
import type { Database, Transaction } from '../../db/database.ts';
import { byId, singleBatch } from '../../db/reading/batch.ts';
import { readMeta, setMeta } from '../../db/writing/meta.ts';
import { transaction } from '../../db/writing/transaction.ts';
import { type EventData, feed, newEvents } from '../feed/event.ts';
import { readPosition } from '../feed/numbering.ts';
import { matches } from '../matches/match.ts';
import { type UserDocument, users } from '../users/user.ts';
import {
  BY_ENCOUNTER,
  challenges,
  COUNTED_TO,
  lockChallenges,
  MAX_CHALLENGES_OF_ENCOUNTER,
  TERMS,
  type Terms,
} from './challenge.ts';
import { addWins, withoutOwners, WON_MATCH_FIELDS, type WonMatch } from './count.ts';
import { countAgainSoon } from './stale-users.ts';

const MAX_EVENTS = 1000;
/** In one batch, over all challenges. */
const MAX_COUNTED_WINS = 2000;

const A_WIN = { type: 'MATCH_CLOSED', 'data.status': 'WON' } as const;

interface WinEvent {
  _id: number;
  data: Pick<EventData['MATCH_CLOSED'], 'matchId' | 'encounterId'>;
}

/** For new terms. By a node whose clock is ahead, a win that the job has just passed may be after their start. */
export async function followFromJustBefore(tx: Transaction): Promise<void> {
  const justBefore = Math.max(0, (await readPosition(tx, 'feedEnd'))._id - MAX_EVENTS);
  await setMeta(tx, COUNTED_TO, Math.min(justBefore, (await readMeta<number>(tx, COUNTED_TO)) ?? Infinity));
}

/** Counts one batch, and returns whether there are more. */
export async function followWins(db: Database): Promise<boolean> {
  const from = await readMeta<number>(db, COUNTED_TO);
  if (from === undefined) return false;
  const { _id: end } = await readPosition(db, 'feedEnd');
  if (end <= from) return false;

  return transaction(db, async (tx) => {
    // Another node has counted them.
    if ((await readMeta<number>(tx, COUNTED_TO)) !== from) return false;
    return (await countBatch(tx, from, (await readPosition(tx, 'feedEnd'))._id)) < end;
  });
}

/** For events that are about to be dropped. The job may not have got to them, as in a backup that is restored a month later. */
export async function countWinsUpTo(tx: Transaction, last: number): Promise<void> {
  let reached = (await readMeta<number>(tx, COUNTED_TO)) ?? last;
  while (reached < last) reached = await countBatch(tx, reached, last);
}

async function countBatch(tx: Transaction, from: number, end: number): Promise<number> {
  await lockChallenges(tx);
  const reached = await countEvents(tx, from, Math.min(end, from + MAX_EVENTS));
  await setMeta(tx, COUNTED_TO, reached);
  return reached;
}

/** Returns the number of the last event that it has dealt with. */
async function countEvents(tx: Transaction, from: number, to: number): Promise<number> {
  const events = await feed(tx)
    .find<WinEvent>(
      { ...A_WIN, _id: { $gt: from, $lte: to } },
      {
        projection: { 'data.matchId': 1, 'data.encounterId': 1 },
        sort: { _id: 1 },
        hint: { type: 1, _id: 1 },
        ...singleBatch(MAX_EVENTS),
      },
    )
    .toArray();
  if (events.length === 0) return to;
  const encounterIds = [...new Set(events.map(({ data }) => data.encounterId))];
  const open = await challenges(tx)
    .find<Terms>({ encounterIds: { $in: encounterIds }, final: false }, { projection: TERMS, hint: BY_ENCOUNTER })
    .toArray();

  const { matchIds, concerned, firstLeft } = takeBatch(events, open);
  const won = await withoutOwners(tx, await readWins(tx, matchIds));
  for (const challenge of concerned) await addWins(tx, challenge, won);
  return firstLeft === undefined ? to : firstLeft - 1;
}

/** The first wins that one transaction has time for, and their challenges. `firstLeft` is the number of the next event. */
function takeBatch(events: WinEvent[], open: Terms[]): { matchIds: string[]; concerned: Terms[]; firstLeft?: number } {
  const [matchIds, concerned] = [[] as string[], [] as Terms[]];
  let countedWins = 0;
  for (const { _id, data } of events) {
    const own = open.filter(({ encounterIds }) => encounterIds.includes(data.encounterId));
    const further = own.filter((challenge) => !concerned.includes(challenge));
    countedWins += own.length;
    if (concerned.length + further.length > MAX_CHALLENGES_OF_ENCOUNTER || countedWins > MAX_COUNTED_WINS)
      return { matchIds, concerned, firstLeft: _id };
    if (own.length > 0) matchIds.push(data.matchId);
    concerned.push(...further);
  }
  return { matchIds, concerned };
}

/** Those that have not been voided, of users who can be counted now. */
async function readWins(tx: Transaction, ids: string[]): Promise<WonMatch[]> {
  if (ids.length === 0) return [];
  const won = await matches(tx)
    .find<WonMatch>(
      { _id: { $in: ids }, status: 'WON' },
      { projection: WON_MATCH_FIELDS, hint: { _id: 1 }, ...singleBatch(ids.length) },
    )
    .toArray();
  const exceptions = await users(tx)
    .find(
      { _id: { $in: won.map(({ user }) => user) }, $or: [{ unranked: true }, { erasing: true }] },
      { projection: { erasing: 1 }, hint: { _id: 1 } },
    )
    .toArray();
  const leftOut = byId<string, UserDocument>(exceptions);
  for (const { user, closedAt } of won) if (leftOut.get(user)?.erasing) await countAgainSoon(tx, user, closedAt);
  return won.filter(({ user }) => !leftOut.has(user));
}

/** Whether a win that matches this filter for events is still to be counted. */
export async function hasUncountedWin(tx: Transaction, filter: object): Promise<boolean> {
  const later = { _id: { $gt: (await readMeta<number>(tx, COUNTED_TO)) ?? 0 } };
  const found =
    (await newEvents(tx).findOne({ ...A_WIN, ...filter }, { hint: { _id: 1 } })) ??
    (await feed(tx).findOne({ ...A_WIN, ...filter, ...later }, { hint: { type: 1, _id: 1 } }));
  return found !== null;
}
