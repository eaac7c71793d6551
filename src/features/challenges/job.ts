import type { Database } from '../../db/database.ts';
import { hasHadChallenge } from './challenge.ts';
import { finalizeNext } from './finalize.ts';
import { followWins } from './follow-wins.ts';
import { countStaleUser } from './stale-users.ts';

/** Does one batch of each kind, so that a backlog of one holds up no other. Returns whether there is more. */
export async function updateChallenges(db: Database): Promise<boolean> {
  if (!(await hasHadChallenge(db))) return false;
  return [await followWins(db), await countStaleUser(db), await finalizeNext(db)].includes(true);
}
