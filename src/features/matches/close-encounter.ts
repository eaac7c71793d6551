import { checkRange, optional } from '../../common/checks.ts';
import { checkJson } from '../../common/json.ts';
import { badInput, notFound, Refusal } from '../../common/refusal.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { ShortForm } from '../../db/writing/receipts.ts';
import type { AbandonMatchInput, CloseEncounterInput, MatchStatus } from '../../generated/schema.ts';
import type { AuditedChange } from '../audit/entry.ts';
import { subjectOf } from '../audit/subject.ts';
import { requireEncounter } from '../encounters/encounter.ts';
import { checkNotErased, requireUser } from '../users/user.ts';
import type { Viewer } from '../users/viewer.ts';
import { write } from '../write.ts';
import { appendEvent } from './history/tail.ts';
import { type Closing, matchClosed } from './hooks.ts';
import { attemptSubject, latestMatches } from './latest.ts';
import { checkOpen, type MatchDocument, matches, requireMatch, WITHOUT_EVENTS } from './match.ts';
import { proveIfWon } from './proof.ts';

export const MAX_SCORE = 1_000_000_000;

interface Outcome extends Partial<Pick<Closing, 'runState'>> {
  status: MatchStatus;
  closedBy: string;
  score?: number | null;
}

const BY_ID: ShortForm<MatchDocument, string> = { of: ({ _id }) => _id, expand: requireMatch };

/** The result, the proof and what later features make of them are one transaction. */
export async function closeEncounter(
  db: Database,
  gameserver: string,
  input: CloseEncounterInput,
): Promise<MatchDocument> {
  const { encounterId, user, won, matchId } = input;
  const score = optional(input.score, (given) => checkRange('score', given, -MAX_SCORE, MAX_SCORE));
  const runState = input.runState === undefined ? undefined : checkJson('runState', input.runState, 16);
  // Stored receipts have a fingerprint of this form, in which what is at its default is left out.
  const optionalParts =
    score === null && runState === undefined ? [] : [score, runState === undefined ? [] : [runState]];
  const receipt = {
    key: input.idempotencyKey,
    input: [encounterId, user, won, matchId, ...optionalParts],
    shortForm: BY_ID,
  };
  await requireEncounter(db, encounterId);
  await requireUser(db, user);

  async function close(tx: Transaction): Promise<MatchDocument> {
    const match = await readReported(tx, input);
    // Their results are on their way to the stand-in, and this one would be counted apart from them.
    checkNotErased(await requireUser(tx, user));
    const closed = await finishMatch(tx, match, {
      status: won ? 'WON' : 'LOST',
      closedBy: gameserver,
      score,
      runState,
    });
    if (won) await proveIfWon(tx, encounterId);
    // Treasure: a winner's reward would move from the encounter to the user here.
    return closed;
  }

  const [by, subjects] = [{ address: gameserver }, [attemptSubject(user, encounterId)]];
  return write(db, { mutation: 'closeEncounter', by, priority: 'trusted', subjects, receipt }, close);
}

export function abandonMatch(db: Database, caller: Viewer, input: AbandonMatchInput): Promise<MatchDocument> {
  const audit = ({ user }: MatchDocument): AuditedChange => ({ subject: subjectOf('USER', user), input });
  return write(db, { mutation: 'abandonMatch', by: caller, priority: 'trusted', audit }, (tx) =>
    abandonWithin(tx, caller.address, input),
  );
}

/** As part of a larger transaction. */
export async function abandonWithin(
  tx: Transaction,
  caller: string,
  { matchId, expectedVersion }: AbandonMatchInput,
): Promise<MatchDocument> {
  const match = await requireMatch(tx, matchId);
  checkOpen(match, expectedVersion);
  return finishMatch(tx, match, { status: 'ABANDONED', closedBy: caller });
}

/** The open match that a result is for. */
async function readReported(
  tx: Transaction,
  { user, encounterId, matchId }: CloseEncounterInput,
): Promise<MatchDocument> {
  const _id = matchId ?? (await latestMatches.find(tx, user, encounterId));
  const match = _id === undefined ? null : await matches(tx).findOne({ _id }, { projection: WITHOUT_EVENTS });
  if (!match && matchId != null) throw notFound('Match', matchId);
  if (!match || (matchId == null && match.status !== 'OPEN'))
    throw new Refusal('ENCOUNTER_NOT_OPEN', 'The player has no open match of this encounter. Open one first.');
  if (match.user !== user || match.encounterId !== encounterId) {
    throw badInput('matchId', `matchId names a match of another ${match.user === user ? 'encounter' : 'player'}.`);
  }
  checkOpen(match);
  return match;
}

/**
 * Closes a match that this transaction has read. Its event joins the tail even if that is full, since
 * no more play can follow.
 */
async function finishMatch(
  tx: Transaction,
  match: MatchDocument,
  { status, closedBy, score, runState }: Outcome,
): Promise<MatchDocument> {
  const closedAt = tx.now();
  const { update, fields } = appendEvent(match, { kind: 'CLOSED', status, createdAt: closedAt, by: closedBy });
  const ending = {
    status,
    closedAt,
    closedBy,
    updatedAt: closedAt,
    version: match.version + 1,
    ...(score != null && { score }),
  };
  await matches(tx).updateOne({ _id: match._id }, { $set: { ...update.$set, ...ending }, $push: update.$push });
  const closed = { ...match, ...fields, ...ending };
  await matchClosed.run(tx, { match: closed, runState });
  return closed;
}
