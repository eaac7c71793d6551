// From matches to entries: which wins count, and storing what they make. A caller whose entries change takes `lockChallenges`.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../common/group-by.ts';
import type { Transaction } from '../../db/database.ts';
import { findByIds } from '../../db/reading/batch.ts';
import { distinctValues } from '../../db/reading/distinct.ts';
import { type EncounterDocument, encounters } from '../encounters/encounter.ts';
import { type Result, RESULT_FIELDS } from '../gallery/player.ts';
import { matches } from '../matches/match.ts';
import { firstTries, TRIES_IN_ORDER } from '../matches/tries.ts';
import { users } from '../users/user.ts';
import { moveInBands } from './bands.ts';
import { challenges, spanOf, TERMS, type Terms } from './challenge.ts';
import { entries, type Entry, entryFrom, entryId, winOf } from './entry.ts';

export type WonMatch = Result & { openedAt: Date };

export const WON_MATCH_FIELDS = { ...RESULT_FIELDS, openedAt: 1 };

/** One user's entry. */
export interface Change {
  user: string;
  before: Entry | undefined;
  after: Entry | undefined;
}

const ALL_AT_ONCE = { batchSize: 20_000 };

/** Adds new wins, of ranked users in others' encounters, to what the entries have. Adding one again does no harm. */
export async function addWins(tx: Transaction, challenge: Terms, won: WonMatch[]): Promise<void> {
  const winsByUser = groupBy(await countedAmong(tx, challenge, won), ({ user }) => user);
  await changeEntries(tx, challenge, [...winsByUser.keys()], (user, before) =>
    entryFrom(challenge, user, [...(before?.wins ?? []), ...(winsByUser.get(user) ?? []).map(winOf)]),
  );
}

/** Works these users' entries out from their matches alone. Returns what that has changed. */
export async function countAgain(tx: Transaction, challenge: Terms, addresses: string[]): Promise<Change[]> {
  const unranked = await users(tx).distinct('_id', { _id: { $in: addresses }, unranked: true });
  const won = await matches(tx)
    .find<WonMatch>(
      {
        encounterId: { $in: challenge.encounterIds },
        user: { $in: addresses.filter((address) => !unranked.includes(address)) },
        openedAt: spanOf(challenge),
        status: 'WON',
      },
      { projection: WON_MATCH_FIELDS, hint: TRIES_IN_ORDER.key, ...ALL_AT_ONCE },
    )
    .toArray();
  const counted = await countedAmong(tx, challenge, await withoutOwners(tx, won));
  const winsByUser = groupBy(counted, ({ user }) => user);
  return changeEntries(tx, challenge, addresses, (user) =>
    entryFrom(challenge, user, (winsByUser.get(user) ?? []).map(winOf)),
  );
}

/** By id, the challenges in which any of these users has an entry, or may have earned one. */
export async function challengesOf(tx: Transaction, addresses: string[]): Promise<Terms[]> {
  const user = { $in: addresses };
  const entered = await distinctValues(tx, entries(tx), 'challengeId', { user });
  const won = await distinctValues(tx, matches(tx), 'encounterId', { user, status: 'WON' });
  const started = { encounterIds: { $in: won }, startsAt: { $lte: tx.now().getTime() } };
  const ids = [...entered, ...(await challenges(tx).distinct('_id', started))];
  return challenges(tx)
    .find<Terms>({ _id: { $in: ids } }, { projection: TERMS, sort: { _id: 1 }, ...ALL_AT_ONCE })
    .toArray();
}

/** Leaves out the wins of an encounter's own owner. */
export async function withoutOwners(tx: Transaction, won: WonMatch[]): Promise<WonMatch[]> {
  if (won.length === 0) return [];
  // Not from the cache, which may still have an erased owner when their matches are the stand-in's.
  const owners = await findByIds<number, Pick<EncounterDocument, '_id' | 'owner'>, EncounterDocument>(
    encounters(tx),
    [...new Set(won.map(({ encounterId }) => encounterId))],
    { projection: { owner: 1 } },
  );
  return won.filter(({ encounterId, user }) => owners.get(encounterId)?.owner !== user);
}

async function countedAmong(tx: Transaction, challenge: Terms, won: WonMatch[]): Promise<WonMatch[]> {
  const { encounterIds, startsAt, endsAt, tries } = challenge;
  const inTime = won.filter(
    ({ encounterId, openedAt, closedAt }) =>
      encounterIds.includes(encounterId) && openedAt.getTime() >= startsAt && closedAt.getTime() < endsAt,
  );
  if (tries === null || inTime.length === 0) return inTime;

  const played = {
    encounterIds: [...new Set(inTime.map(({ encounterId }) => encounterId))],
    users: [...new Set(inTime.map(({ user }) => user))],
    openedAt: spanOf(challenge),
  };
  const withinTries = await firstTries(tx, played, tries);
  return inTime.filter(({ _id }) => withinTries.has(_id));
}

/** Stores or deletes those that `change` makes different, and returns them. */
export async function changeEntries(
  tx: Transaction,
  { _id: challengeId }: Terms,
  addresses: string[],
  change: (user: string, before: Entry | undefined) => Entry | undefined,
): Promise<Change[]> {
  if (addresses.length === 0) return [];
  const ids = addresses.map((user) => entryId(challengeId, user));
  const stored = await findByIds<string, Entry, Entry>(entries(tx), ids);
  const changes = addresses.flatMap((user) => {
    const before = stored.get(entryId(challengeId, user));
    const after = change(user, before);
    return isDeepStrictEqual(before, after) ? [] : { user, before, after };
  });
  if (changes.length === 0) return [];

  const writes = changes.map(({ user, before, after }) => {
    const filter = { _id: entryId(challengeId, user) };
    if (!after) return { deleteOne: { filter } };
    return before ? { replaceOne: { filter, replacement: after } } : { insertOne: { document: after } };
  });
  await entries(tx).bulkWrite(writes, { ordered: false });
  await moveInBands(tx, challengeId, {
    gone: changes.flatMap(({ before }) => before?.key ?? []),
    added: changes.flatMap(({ after }) => after?.key ?? []),
  });
  return changes;
}
