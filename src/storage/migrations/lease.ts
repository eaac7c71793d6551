// The right to migrate. One process holds it at a time, and it runs out if that one dies. Its times are the database's.
import { randomUUID } from 'node:crypto';
import type { Collection } from 'mongodb';
import type { Database } from '../../db/database.ts';
import { isDuplicateKey } from '../../db/errors.ts';

const ID = 'migrationLease';
const LEASE_MS = 10_000;
const RENEW_MS = 2000;

export interface Lease {
  holder: string;
  release(): Promise<void>;
}

function leases(db: Database): Collection<{ _id: string; holder: string; expiresAt: Date }> {
  return db.mongo.collection('meta');
}

/** Returns undefined while another process holds it. */
export async function tryLease(db: Database): Promise<Lease | undefined> {
  const holder = randomUUID();
  const extend = [{ $set: { holder, expiresAt: { $add: ['$$NOW', LEASE_MS] } } }];
  await leases(db).deleteOne({ _id: ID, $expr: { $lt: ['$expiresAt', '$$NOW'] } });
  try {
    await leases(db).updateOne({ _id: ID, holder }, extend, { upsert: true });
  } catch (error) {
    if (isDuplicateKey(error)) return undefined;
    throw error;
  }

  // If renewing fails for too long, another process takes over, and this one finds out at its next batch.
  const renewing = setInterval(() => {
    leases(db)
      .updateOne({ _id: ID, holder }, extend)
      .catch(() => undefined);
  }, RENEW_MS);
  return {
    holder,
    async release() {
      clearInterval(renewing);
      await leases(db).deleteOne({ _id: ID, holder });
    },
  };
}
