import { collection, type Database, type Transaction } from '../../db/database.ts';
import { type LongText, shortOrSize } from '../../db/reading/long-text.ts';
import { takeLock } from '../../db/writing/locks.ts';
import { readMeta } from '../../db/writing/meta.ts';
import type { ChallengeStatus, Omit } from '../../generated/schema.ts';
import type { Span } from '../matches/tries.ts';

export const MAX_ENCOUNTERS = 20;
/** Of those that are not final. It bounds the work that one win makes. */
export const MAX_CHALLENGES_OF_ENCOUNTER = 50;

/** What decides which wins count. None of it changes once the challenge has started. */
export interface Terms {
  _id: number;
  encounterIds: number[];
  /** Both are in milliseconds, as a cursor holds them. */
  startsAt: number;
  endsAt: number;
  tries: number | null;
}

export interface ChallengeDocument extends Terms {
  name: string;
  description: string | null;
  imageUrl: string | null;
  final: boolean;
}

/** A challenge as resolvers get it, with long text left in the database. It has no cache, since most answers about it read the clock. */
export type Challenge = Omit<ChallengeDocument, 'description'> & { description: LongText };

export const challenges = collection<ChallengeDocument>('challenges');

export const BY_START = { final: 1, startsAt: 1, _id: 1 };
export const BY_ENCOUNTER = { encounterIds: 1, final: 1 };

export const TERMS = { encounterIds: 1, startsAt: 1, endsAt: 1, tries: 1 };
export const SHOWN_FIELDS = {
  _id: 1,
  ...TERMS,
  name: 1,
  description: shortOrSize('description'),
  imageUrl: 1,
  final: 1,
};

/** In `meta`: the number of the last event that has been counted. The first challenge stores it. */
export const COUNTED_TO = 'challengesCountedTo';

export async function hasHadChallenge(db: Database): Promise<boolean> {
  return (await readMeta(db, COUNTED_TO)) !== undefined;
}

/** An answer that asks the time is not cached, so none outlives a start or an end. */
export function statusOf(db: Database, { startsAt, endsAt, final }: Challenge): ChallengeStatus {
  const now = db.now().getTime();
  if (final || now >= endsAt) return 'ENDED';
  return now < startsAt ? 'SCHEDULED' : 'RUNNING';
}

export function spanOf({ startsAt, endsAt }: Terms): Span {
  return { $gte: new Date(startsAt), $lt: new Date(endsAt) };
}

/** Whatever changes a challenge or an entry takes this, so that each works from all that the one before it did. */
export function lockChallenges(tx: Transaction): Promise<void> {
  return takeLock(tx, 'challengeChanges');
}
