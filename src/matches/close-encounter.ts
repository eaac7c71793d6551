import type { ClientSession } from 'mongodb';
import { checkIdempotencyKey } from '../common/checks.ts';
import { badInput, Refusal } from '../common/refusal.ts';
import { quote } from '../common/text.ts';
import { type Database, transaction } from '../db/database.ts';
import { withIdempotency } from '../db/idempotency.ts';
import { queueWrite } from '../db/queue.ts';
import { cachedEncounters, encounters, requireEncounter } from '../encounters/encounter.ts';
import { raiseStat } from '../encounters/stats.ts';
import type { AbandonMatchInput, CloseEncounterInput, MatchStatus } from '../generated/schema.ts';
import { requireUser } from '../users/user.ts';
import { checkOpen, type MatchDocument, matches, requireMatch } from './match.ts';

/** The result and the proof are one transaction. */
export async function closeEncounter(
  db: Database,
  gameserver: string,
  input: CloseEncounterInput,
): Promise<MatchDocument> {
  const { encounterId, user, won, matchId } = input;
  const call = {
    caller: gameserver,
    mutation: 'closeEncounter',
    key: checkIdempotencyKey(input.idempotencyKey),
    input: [encounterId, user, won, matchId],
  };
  const { proven } = await requireEncounter(db, encounterId);
  await requireUser(db, user);
  // Nothing unproves an encounter, so a cached `proven` that is true can be trusted.
  const mayProve = won && !proven;

  async function close(session: ClientSession): Promise<string> {
    if (matchId != null) checkReported(await requireMatch(db, matchId, session), input);
    const closedAt = new Date();
    const id = await finish(db, { user, encounterId }, won ? 'WON' : 'LOST', closedAt, session);
    await raiseStat(db, encounterId, won ? 'wins' : 'losses', session);
    if (mayProve)
      await encounters(db).updateOne(
        { _id: encounterId, proven: false },
        { $set: { proven: true, provenBy: user, provenAt: closedAt } },
        { session },
      );
    // Treasure: a winner's reward would move from the encounter to the user here.
    return id;
  }

  const write = queueWrite(db, `attempt:${user}:${encounterId}`, () => withIdempotency(db, call, close));
  return requireMatch(db, await cachedEncounters.invalidateAfter(db, mayProve ? [encounterId] : [], write));
}

export async function abandonMatch(
  db: Database,
  { matchId, expectedVersion }: AbandonMatchInput,
): Promise<MatchDocument> {
  await transaction(db, async (session) => {
    const match = await requireMatch(db, matchId, session);
    checkOpen(match, expectedVersion);
    await finish(db, match, 'ABANDONED', new Date(), session);
  });
  return requireMatch(db, matchId);
}

function checkReported(match: MatchDocument, { user, encounterId }: CloseEncounterInput): void {
  if (match.user !== user || match.encounterId !== encounterId) {
    throw badInput(
      'matchId',
      `matchId ${quote(match._id)} is a match of ${match.user} against encounter ${match.encounterId}, not of ${user} against ${encounterId}.`,
    );
  }
  checkOpen(match);
}

async function finish(
  db: Database,
  { user, encounterId }: Pick<MatchDocument, 'user' | 'encounterId'>,
  status: MatchStatus,
  closedAt: Date,
  session: ClientSession,
): Promise<string> {
  const closed = await matches(db).findOneAndUpdate(
    { user, encounterId, status: 'OPEN' },
    { $set: { status, closedAt, updatedAt: closedAt }, $inc: { version: 1 } },
    { projection: { _id: 1 }, session },
  );
  if (!closed)
    throw new Refusal(
      'ENCOUNTER_NOT_OPEN',
      `${user} has no open match of encounter ${encounterId}. Open one with doEncounter.`,
    );
  return closed._id;
}
