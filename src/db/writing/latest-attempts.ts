// A unique index cannot span shards, so "one open match a user and encounter" is held by a document that names their
// latest one. Only that one can be open, and two transactions that would each open another conflict on the document.
import type { Document, UpdateOneModel } from 'mongodb';
import { collection, type Transaction } from '../database.ts';
import type { BatchStep } from '../maintenance/migration.ts';

interface Latest {
  /** The user's address, and the id of what they attempt. */
  _id: string;
  user: string;
  attemptId: string;
}

export interface LatestAttempts {
  /** The id of the user's latest attempt, which may have ended. One that ended in an earlier format is not known. */
  find(tx: Transaction, user: string, targetId: number): Promise<string | undefined>;
  /** Returns the id that it replaces. If that attempt is open, the transaction must put it back. */
  replace(tx: Transaction, user: string, targetId: number, attemptId: string): Promise<string | undefined>;
  /** Notes the open ones among the documents of `attempts`, whose `targetField` has the id of what is attempted. */
  noteOpen(attempts: string, targetField: string): BatchStep;
}

function upsert(user: string, targetId: number, attemptId: string): UpdateOneModel<Latest> {
  return { filter: { _id: `${user}:${targetId}` }, update: { $set: { user, attemptId } }, upsert: true };
}

export function latestAttempts(name: string): LatestAttempts {
  const latest = collection<Latest>(name);

  return {
    async find(tx, user, targetId) {
      return (await latest(tx).findOne({ _id: `${user}:${targetId}` }))?.attemptId;
    },

    async replace(tx, user, targetId, attemptId) {
      const { filter, update } = upsert(user, targetId, attemptId);
      return (await latest(tx).findOneAndUpdate(filter, update, { upsert: true }))?.attemptId;
    },

    noteOpen(attempts, targetField) {
      async function apply(tx: Transaction, documents: Document[]): Promise<void> {
        const writes = documents
          .filter(({ status }) => status === 'OPEN')
          .map((open) => ({ updateOne: upsert(open.user as string, open[targetField] as number, open._id as string) }));
        if (writes.length > 0) await latest(tx).bulkWrite(writes);
      }
      return { kind: 'eachBatch', collection: attempts, projection: { user: 1, status: 1, [targetField]: 1 }, apply };
    },
  };
}
