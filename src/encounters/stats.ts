// Raising an encounter's counts in each match's transaction would make a popular encounter a lock. So a match inserts
// a small delta, and any node adds the deltas to the encounters a moment later.
import type { ClientSession, Collection } from 'mongodb';
import { singleBatch } from '../db/batch.ts';
import { type Database, transaction } from '../db/database.ts';
import { timeOrderedId } from '../db/ids.ts';
import type { EncounterStats } from '../generated/schema.ts';
import { encounters } from './encounter.ts';

const BATCH_SIZE = 2000;

interface Delta {
  _id: string;
  encounterId: number;
  raises: keyof EncounterStats;
}

function deltas(db: Database): Collection<Delta> {
  return db.mongo.collection('statDeltas');
}

export async function raiseStat(
  db: Database,
  encounterId: number,
  raises: Delta['raises'],
  session: ClientSession,
): Promise<void> {
  await deltas(db).insertOne({ _id: timeOrderedId(), encounterId, raises }, { session });
}

/** Applies one batch, and returns whether it was full. Two nodes that take the same deltas conflict on deleting them. */
export async function applyStatDeltas(db: Database): Promise<boolean> {
  if (!(await deltas(db).findOne({}, { hint: { _id: 1 } }))) return false;
  return transaction(db, async (session) => {
    const batch = await deltas(db)
      .find({}, { sort: { _id: 1 }, session, ...singleBatch(BATCH_SIZE) })
      .toArray();
    if (batch.length === 0) return false;
    await deltas(db).deleteMany({ _id: { $in: batch.map(({ _id }) => _id) } }, { session });

    const sums = new Map<number, Record<string, number>>();
    for (const { encounterId, raises } of batch) {
      const sum = sums.get(encounterId) ?? {};
      sum[`stats.${raises}`] = (sum[`stats.${raises}`] ?? 0) + 1;
      sums.set(encounterId, sum);
    }
    await encounters(db).bulkWrite(
      [...sums].map(([_id, $inc]) => ({ updateOne: { filter: { _id }, update: { $inc } } })),
      { session },
    );
    return batch.length === BATCH_SIZE;
  });
}
