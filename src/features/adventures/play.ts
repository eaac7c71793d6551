// Starting, moving on and abandoning a run. Each writes to the run, so two of them at once conflict.
import { badInput, Refusal } from '../../common/refusal.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { Handler } from '../../db/hooks.ts';
import { timeOrderedId } from '../../db/writing/ids.ts';
import type { ShortForm } from '../../db/writing/receipts.ts';
import type { DoAdventureInput } from '../../generated/schema.ts';
import { abandonWithin } from '../matches/close-encounter.ts';
import { type OpenedMatch, openOrResume } from '../matches/do-encounter.ts';
import type { Closing } from '../matches/hooks.ts';
import { requireMatch } from '../matches/match.ts';
import { requireUser } from '../users/user.ts';
import type { Viewer } from '../users/viewer.ts';
import { write } from '../write.ts';
import { adventureStats, type CachedAdventure, encounterIdOf, requireAdventure } from './adventure.ts';
import { latestRuns } from './latest.ts';
import { endRuns, getRun, recordRunEnded, requireRun, type Run, type RunDocument, runs } from './run.ts';
import { afterMatch } from './run-rules.ts';
import { isOnlyWin, proveIfRunWon } from './wins.ts';

export type OpenedChapter = OpenedMatch & { run: Run };
type OpenedInRun = OpenedMatch & { runId: string };

const BY_IDS: ShortForm<OpenedInRun, { runId: string; matchId: string; resumed: boolean }> = {
  of: ({ runId, match, resumed }) => ({ runId, matchId: match._id, resumed }),
  expand: async (tx, { runId, matchId, resumed }) => ({ runId, match: await requireMatch(tx, matchId), resumed }),
};

export async function doAdventure(
  db: Database,
  gameserver: string,
  { adventureId, user, idempotencyKey }: DoAdventureInput,
): Promise<OpenedChapter> {
  await requireAdventure(db, adventureId);
  await requireUser(db, user);

  async function open(tx: Transaction): Promise<OpenedInRun> {
    const adventure = await requireAdventure(tx, adventureId);
    const latest = await findLatestRun(tx, user, adventureId);
    const run = latest?.status === 'OPEN' ? latest : await startRun(tx, adventure, user, latest !== null);
    const { _id: runId, chapter } = run;
    const attempt = { encounterId: encounterIdOf({ adventure, number: chapter }), user, gameserver, runId, chapter };
    const { match, resumed } = await openOrResume(tx, attempt);
    if (resumed && match.runId === runId) return { runId, match, resumed };
    if (adventure.hidden)
      throw new Refusal('HIDDEN', `Adventure ${adventureId} is hidden by a moderator, and opens no new match.`);
    if (resumed)
      throw matchOpen(
        match._id,
        "The player has an open match of this chapter's encounter outside this run. Finish or abandon it first.",
      );

    await runs(tx).updateOne({ _id: runId }, { $set: { openMatchId: match._id, playedChapter: chapter } });
    return { runId, match, resumed };
  }

  const { runId, match, resumed } = await write(
    db,
    {
      mutation: 'doAdventure',
      by: { address: gameserver },
      priority: 'trusted',
      subjects: [`run:${user}:${adventureId}`],
      receipt: { key: idempotencyKey, input: [adventureId, user], shortForm: BY_IDS },
    },
    open,
  );
  return { run: await getRun(db, runId), match, resumed };
}

async function findLatestRun(tx: Transaction, user: string, adventureId: number): Promise<RunDocument | null> {
  const _id = await latestRuns.find(tx, user, adventureId);
  return _id === undefined ? null : runs(tx).findOne({ _id });
}

/** Two nodes that start the same run conflict on `latestRuns`. */
async function startRun(
  tx: Transaction,
  adventure: CachedAdventure,
  user: string,
  hasLatest: boolean,
): Promise<RunDocument> {
  const adventureId = adventure._id;
  if (user !== adventure.owner) {
    // A run that ended in an earlier format is not known as the latest.
    const hasPlayed = hasLatest || (await runs(tx).findOne({ user, adventureId }, { projection: { _id: 1 } }));
    await adventureStats.raise(tx, adventureId, { 'won:0': 1, ...(!hasPlayed && { players: 1 }) });
  }
  const run: RunDocument = {
    _id: timeOrderedId(),
    adventureId,
    user,
    status: 'OPEN',
    chapter: 1,
    playedChapter: 1,
    livesLeft: adventure.lives,
    openMatchId: null,
    state: null,
    openedAt: tx.now(),
    closedAt: null,
  };
  await latestRuns.replace(tx, user, adventureId, run._id);
  await runs(tx).insertOne(run);
  return run;
}

export const advanceRun: Handler<Closing> = async (tx, { match, runState }) => {
  if (match.runId === undefined) {
    if (runState !== undefined) throw badInput('runState', 'runState is given, and the match belongs to no run.');
    return;
  }
  const run = await requireRun(tx, match.runId);
  if (run.status === 'VOIDED') return;
  const { _id, adventureId } = run;
  const adventure = await requireAdventure(tx, adventureId);
  const progress = afterMatch(run, match.status, adventure.encounterIds.length);

  const changes = {
    ...progress,
    ...(match.status === 'WON' && { chaptersWon: run.chapter }),
    openMatchId: null,
    closedAt: progress.status === 'OPEN' ? null : match.closedAt,
    ...(runState !== undefined && { state: runState }),
  };
  await runs(tx).updateOne({ _id }, { $set: changes });
  if (progress.status !== run.status) await recordRunEnded(tx, run, progress.status);
  if (match.status === 'WON' && run.user !== adventure.owner) {
    const isNewWinner = progress.status === 'WON' && (await isOnlyWin(tx, run));
    await adventureStats.raise(tx, adventureId, { [`won:${run.chapter}`]: 1, ...(isNewWinner && { winners: 1 }) });
  }
  if (progress.status === 'WON') await proveIfRunWon(tx, adventureId);
};

export async function abandonRun(db: Database, caller: Viewer, id: string): Promise<Run> {
  const mayEndAny = caller.roles.includes('GAMESERVER') || caller.roles.includes('ADMIN');
  await write(db, { mutation: 'abandonRun', by: caller, priority: mayEndAny ? 'trusted' : 'user' }, async (tx) => {
    const run = await requireRun(tx, id);
    const { user, status, openMatchId } = run;
    if (!mayEndAny && user !== caller.address)
      throw new Refusal(
        'FORBIDDEN',
        "The run is another player's, and only they, a gameserver or an admin can abandon it.",
      );
    if (status !== 'OPEN') throw new Refusal('MATCH_CLOSED', `The run has finished as ${status.toLowerCase()}.`);
    if (openMatchId !== null) {
      // Else a player could walk out of a fight that is going badly.
      if (!mayEndAny) throw matchOpen(openMatchId, 'The run has an open match. Finish that first.');
      await abandonWithin(tx, caller.address, { matchId: openMatchId });
    }
    await endRuns(tx, [run], 'ABANDONED');
  });
  return getRun(db, id);
}

function matchOpen(matchId: string, message: string): Refusal {
  return new Refusal('MATCH_OPEN', message, { matchId });
}
