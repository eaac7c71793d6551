// Users whose entries must be worked out again, as after a void. One may have hundreds, so a job does that in batches.
import { collection, type Database, fromNow, type Transaction } from '../../db/database.ts';
import { transaction } from '../../db/writing/transaction.ts';
import { users } from '../users/user.ts';
import { hasHadChallenge, lockChallenges } from './challenge.ts';
import { challengesOf, countAgain } from './count.ts';

export const CHALLENGES_AT_ONCE = 20;
const RECHECK_MS = 1000;

interface StaleUser {
  /** The address. */
  _id: string;
  since: Date;
  dueAt: Date;
  /** The id of the last challenge that has been done. */
  doneTo: number;
  /** So that each new cause conflicts with a batch that has not seen it. */
  causes: number;
}

export const staleUsers = collection<StaleUser>('challengeStaleUsers');

export async function countAgainSoon(tx: Transaction, user: string, since = tx.now()): Promise<void> {
  // Nobody has an entry yet. The lock makes this conflict with a first challenge that is being created.
  if (!(await hasHadChallenge(tx))) return lockChallenges(tx);
  const update = { $min: { since }, $set: { dueAt: tx.now(), doneTo: 0 }, $inc: { causes: 1 } };
  await staleUsers(tx).updateOne({ _id: user }, update, { upsert: true });
}

/** Does one batch, and returns whether there was any. */
export async function countStaleUser(db: Database): Promise<boolean> {
  const findDue = (from: Database): Promise<StaleUser | null> =>
    staleUsers(from).findOne({ dueAt: { $lte: db.now() } }, { sort: { dueAt: 1 } });
  if (!(await findDue(db))) return false;

  return transaction(db, async (tx) => {
    const stale = await findDue(tx);
    if (!stale) return false;
    const { _id, doneTo } = stale;
    await lockChallenges(tx);
    // Until an erasure has ended, some of the matches are the user's and some the stand-in's.
    if ((await users(tx).findOne({ _id }, { projection: { erasing: 1 } }))?.erasing) {
      await staleUsers(tx).updateOne({ _id }, { $set: { dueAt: fromNow(tx, RECHECK_MS) } });
      return true;
    }
    const left = (await challengesOf(tx, [_id])).filter((challenge) => challenge._id > doneTo);
    for (const challenge of left.slice(0, CHALLENGES_AT_ONCE)) await countAgain(tx, challenge, [_id]);
    const next = left[CHALLENGES_AT_ONCE];
    if (next) await staleUsers(tx).updateOne({ _id }, { $set: { doneTo: next._id - 1, dueAt: tx.now() } });
    else await staleUsers(tx).deleteOne({ _id });
    return true;
  });
}
