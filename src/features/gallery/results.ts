// Counts results toward players, stats and standings: one as its match closes, and all of them in the migration.
import { isDeepStrictEqual } from 'node:util';
import type { Document } from 'mongodb';
import type { Transaction } from '../../db/database.ts';
import type { Handler } from '../../db/hooks.ts';
import type { Migration } from '../../db/maintenance/migration.ts';
import { findByIds } from '../../db/reading/batch.ts';
import { type Counts, raisesBetween, Sums } from '../../db/writing/deferred-counts.ts';
import {
  type Bar,
  type CachedEncounter,
  type EncounterDocument,
  encounters,
  requireEncounter,
} from '../encounters/encounter.ts';
import { addToStats, encounterStats, type StatName } from '../encounters/stats.ts';
import { recordEvent } from '../feed/event.ts';
import { barsOf, deckIdsOf } from '../matches/ending.ts';
import type { Closing } from '../matches/hooks.ts';
import { type MatchDocument, matches } from '../matches/match.ts';
import { requireUser } from '../users/user.ts';
import {
  countsOf,
  isResult,
  type Player,
  playerId,
  players,
  type Result,
  RESULT_FIELDS,
  withRanking,
  withResult,
  withStoredLike,
} from './player.ts';
import { addToStandings, standingWins } from './standings.ts';

/** It also records the close in the feed, since only the player tells whether a win is the first. */
export const countResult: Handler<Closing> = async (tx, { match }) => {
  const { _id: matchId, user, encounterId, status, score = null, runId = null } = match;
  const encounter = await requireEncounter(tx, encounterId);
  const { owner } = encounter;
  let firstWin = false;
  if (isResult(match)) {
    // The cache may be late with this. The task of `hideAll` or `unhideAll` goes on long enough to mend that.
    const { unranked } = await requireUser(tx, user);
    const { before, after } = await addResult(tx, (player) =>
      withRanking(withResult(player, match, user === owner), unranked),
    );
    await countChange(tx, match, before, after, countsOfResult(match, encounter, 1));
    firstWin = status === 'WON' && user !== owner && !before?.won;
  }
  await recordEvent(tx, 'MATCH_CLOSED', { matchId, encounterId, owner, user, status, score, runId, firstWin });
};

/** Most results are a player's first, or change only their number. One command stores those, and reads the player. */
async function addResult(
  tx: Transaction,
  withThisResult: (before?: Player) => Player,
): Promise<{ before: Player | undefined; after: Player }> {
  const { _id, results, ...first } = withThisResult();
  const update = { $setOnInsert: first, $inc: { results } };
  const before = (await players(tx).findOneAndUpdate({ _id }, update, { upsert: true })) ?? undefined;
  const after = withThisResult(before);
  if (before && !isDeepStrictEqual(after, { ...before, results: after.results }))
    await players(tx).replaceOne({ _id }, after);
  return { before, after };
}

/** What a result adds to its encounter's counts, whatever other results its player has. */
function countsOfResult(result: MatchDocument, encounter: CachedEncounter, count: 1 | -1): Counts<StatName | Bar> {
  const ending = { ...result, deckIds: deckIdsOf(result.table) };
  return { [result.status === 'WON' ? 'wins' : 'losses']: count, ...barsOf(ending, encounter, count) };
}

/**
 * For a result that has just been voided, given as it was. It works the player out again from their matches, and returns
 * whether they still have a win.
 */
export async function countOutResult(tx: Transaction, voided: MatchDocument, unranked = false): Promise<boolean> {
  const { user, encounterId } = voided;
  const _id = playerId(user, encounterId);
  const options = {
    projection: RESULT_FIELDS,
    hint: { user: 1, status: 1, encounterId: 1 },
    batchSize: 10_000,
  };
  const results = await matches(tx)
    .find<Result>({ user, status: { $in: ['WON', 'LOST'] }, encounterId }, options)
    .toArray();
  const before = (await players(tx).findOne({ _id })) ?? undefined;
  const counted = (await playersAfter(tx, new Map(), results)).get(_id);
  const after = withStoredLike(counted && withRanking(counted, unranked), before);
  await savePlayer(tx, before, after, countsOfResult(voided, await requireEncounter(tx, encounterId), -1));
  return counted?.won ?? false;
}

/** Stores or deletes the player, and counts the change. */
export async function savePlayer(
  tx: Transaction,
  before: Player | undefined,
  after: Player | undefined,
  more?: Counts<StatName | Bar>,
): Promise<void> {
  const player = after ?? before;
  if (!player) return;
  const { _id } = player;
  if (after) await players(tx).replaceOne({ _id }, after, { upsert: true });
  else await players(tx).deleteOne({ _id });
  await countChange(tx, player, before, after, more);
}

/** Adds the difference to the stats and the standings. `more` joins it, to save a write. */
async function countChange(
  tx: Transaction,
  { user, encounterId }: Pick<Player, 'user' | 'encounterId'>,
  before: Player | undefined,
  after: Player | undefined,
  more?: Counts<StatName | Bar>,
): Promise<void> {
  await encounterStats.raise(tx, encounterId, { ...more, ...raisesBetween(countsOf(before), countsOf(after)) });
  const wins = Number(after?.record !== undefined) - Number(before?.record !== undefined);
  if (wins !== 0) await standingWins.raise(tx, user, { wins });
}

/** The players that these results lead to, on top of those that are known. */
export async function playersAfter(
  tx: Transaction,
  known: ReadonlyMap<string, Player>,
  results: Result[],
): Promise<Map<string, Player>> {
  const after = new Map(known);
  if (results.length === 0) return after;
  const ids = [...new Set(results.map(({ encounterId }) => encounterId))];
  const owners = await findByIds<number, Pick<EncounterDocument, '_id' | 'owner'>, EncounterDocument>(
    encounters(tx),
    ids,
    { projection: { owner: 1 } },
  );
  for (const result of results) {
    const id = playerId(result.user, result.encounterId);
    after.set(id, withResult(after.get(id), result, result.user === owners.get(result.encounterId)?.owner));
  }
  return after;
}

/** It reads and writes by id alone, since a restored database has no indexes yet. */
async function countOldResults(tx: Transaction, documents: Document[]): Promise<void> {
  const results = (documents as Result[]).filter(isResult);
  if (results.length === 0) return;
  const ids = [...new Set(results.map(({ user, encounterId }) => playerId(user, encounterId)))];
  const before = await findByIds<string, Player, Player>(players(tx), ids);
  const after = [...(await playersAfter(tx, before, results)).values()];

  const [stats, wins] = [new Sums<number, StatName>(), new Sums<string, 'wins'>()];
  for (const player of after) {
    const raises = raisesBetween(countsOf(before.get(player._id)), countsOf(player));
    stats.add(player.encounterId, raises);
    wins.add(player.user, { wins: raises.winners });
  }
  await players(tx).bulkWrite(
    after.map((player) =>
      before.has(player._id)
        ? { replaceOne: { filter: { _id: player._id }, replacement: player } }
        : { insertOne: { document: player } },
    ),
    { ordered: false },
  );
  await addToStats(tx, stats);
  await addToStandings(tx, wins);
}

export const countResults: Migration = {
  name: 'count results',
  format: 2,
  steps: [
    { kind: 'eachBatch', collection: 'matches', projection: RESULT_FIELDS, batchSize: 1000, apply: countOldResults },
  ],
};
