import { Refusal } from '../common/refusal.ts';
import { formatNumber } from '../common/text.ts';
import type { Database } from '../db/database.ts';
import { nextNumber } from '../db/ids.ts';
import { isAdmin, type Viewer } from './viewer.ts';

/** A caller who creates things, and how many of each kind they may have; 0 is no limit. */
export interface Creator extends Pick<Viewer, 'address' | 'roles'> {
  quota: number;
}

/**
 * Takes the id of a new document in the collection `kind`, if the creator has room for it. A tally of the ids that each user has taken
 * is never below what they own, so the real count is needed only once the tally has passed the quota.
 */
export async function takeId(db: Database, kind: string, creator: Creator): Promise<number> {
  const { address: owner, quota } = creator;
  const taken = await nextNumber(db, `${kind}:${owner}`, { w: 1, journal: false });
  if (
    quota > 0 &&
    taken > quota &&
    !isAdmin(creator) &&
    (await db.mongo.collection(kind).countDocuments({ owner }, { limit: quota })) >= quota
  ) {
    throw new Refusal('QUOTA_EXCEEDED', `${owner} has reached the quota of ${formatNumber(quota)} ${kind}.`, {
      limit: quota,
    });
  }
  return nextNumber(db, kind);
}
