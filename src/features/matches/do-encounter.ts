import { randomBytes } from 'node:crypto';
import { Refusal } from '../../common/refusal.ts';
import type { Database, Transaction } from '../../db/database.ts';
import { timeOrderedId } from '../../db/writing/ids.ts';
import type { ShortForm } from '../../db/writing/receipts.ts';
import type { DoEncounterInput } from '../../generated/schema.ts';
import { deal } from '../../rules/deal.ts';
import { hashOfSeed } from '../../rules/seed.ts';
import { newestPatch } from '../cards/patch-number.ts';
import { requireEncounter } from '../encounters/encounter.ts';
import { encounterStats } from '../encounters/stats.ts';
import { checkNotErased, isSuspended, requireUser } from '../users/user.ts';
import { write } from '../write.ts';
import { periodOf } from './activity.ts';
import { openingTail } from './history/tail.ts';
import { attemptSubject, latestMatches } from './latest.ts';
import { catalogOf, type MatchDocument, matches, requireMatch, type StoredMatch, WITHOUT_EVENTS } from './match.ts';

export interface OpenedMatch {
  match: MatchDocument;
  resumed: boolean;
}

const BY_ID: ShortForm<OpenedMatch, { id: string; resumed: boolean }> = {
  of: ({ match, resumed }) => ({ id: match._id, resumed }),
  expand: async (tx, { id, resumed }) => ({ match: await requireMatch(tx, id), resumed }),
};

/** A user's open encounters are those of their open matches, so there is no list to keep. */
export async function doEncounter(
  db: Database,
  gameserver: string,
  { encounterId, user, idempotencyKey }: DoEncounterInput,
): Promise<OpenedMatch> {
  await requireEncounter(db, encounterId);
  await requireUser(db, user);
  return write(
    db,
    {
      mutation: 'doEncounter',
      by: { address: gameserver },
      priority: 'trusted',
      subjects: [attemptSubject(user, encounterId)],
      receipt: { key: idempotencyKey, input: [encounterId, user], shortForm: BY_ID },
    },
    (tx) => openOrResume(tx, { encounterId, user, gameserver }),
  );
}

type Attempt = Pick<MatchDocument, 'encounterId' | 'user' | 'gameserver' | 'runId' | 'chapter'>;

/** Two nodes that open the same match conflict on `latestMatches`, and the later transaction starts again. */
export async function openOrResume(tx: Transaction, attempt: Attempt): Promise<OpenedMatch> {
  const { user, encounterId, gameserver } = attempt;
  // Few calls resume, so it takes the place for a new match in the command that finds the former one.
  const id = timeOrderedId();
  const formerId = await latestMatches.replace(tx, user, encounterId, id);
  const running = formerId && (await resumeMatch(tx, formerId, gameserver));
  if (!running) return { match: await dealMatch(tx, id, attempt), resumed: false };
  await latestMatches.replace(tx, user, encounterId, running._id);
  return { match: running, resumed: true };
}

/** Hands the match to this gameserver. Returns null if it is not open. */
async function resumeMatch(tx: Transaction, _id: string, gameserver: string): Promise<MatchDocument | null> {
  // MongoDB plans no query for a filter that has only the id.
  const match = await matches(tx).findOne({ _id }, { projection: { status: 1 } });
  if (match?.status !== 'OPEN') return null;
  const resumedAt = tx.now();
  return matches(tx).findOneAndUpdate(
    { _id },
    { $set: { gameserver, resumedAt, activePeriod: periodOf(resumedAt) } },
    { projection: WITHOUT_EVENTS, returnDocument: 'after' },
  );
}

async function dealMatch(tx: Transaction, _id: string, attempt: Attempt): Promise<MatchDocument> {
  const { drawlist, hidden } = await requireEncounter(tx, attempt.encounterId);
  await checkMayPlay(tx, attempt.user);
  if (hidden)
    throw new Refusal('HIDDEN', `Encounter ${attempt.encounterId} is hidden by a moderator, and opens no new match.`);
  const patch = await newestPatch(tx);
  const table = deal(drawlist, await catalogOf(tx, drawlist, patch));
  const seed = randomBytes(32).toString('hex');
  // Treasure: the entry fee would move from the user to the encounter here.
  const now = tx.now();
  const match = {
    _id,
    ...attempt,
    status: 'OPEN',
    version: 1,
    table,
    patch,
    seed,
    seedHash: hashOfSeed(seed),
    receipts: [],
    openedAt: now,
    updatedAt: now,
    activePeriod: periodOf(now),
    closedAt: null,
    firstVersion: 1,
    tail: openingTail(attempt.gameserver, now),
  } satisfies StoredMatch;
  await matches(tx).insertOne(match);
  await encounterStats.raise(tx, attempt.encounterId, { attempts: 1 });
  return match;
}

async function checkMayPlay(db: Database, address: string): Promise<void> {
  const user = await requireUser(db, address);
  checkNotErased(user);
  if (isSuspended(db, user)) throw new Refusal('SUSPENDED', 'The player is suspended, and can start no new match.');
}
