import DataLoader from 'dataloader';
import { type Collection, type Document, type Filter, MongoBulkWriteError, MongoServerError } from 'mongodb';
import { type Database, perDatabase } from './database.ts';

export interface ConditionalUpdate<Stored> {
  /** One `_id`, and what that document must still be. */
  filter: Filter<Stored>;
  update: Document;
}

/** Each says whether the document was still as the filter has it, and so was written. */
export interface ConditionalUpdates<Stored> {
  single(db: Database, write: ConditionalUpdate<Stored>): Promise<boolean>;
  /**
   * Shares one command with the others of this turn of the event loop, since a command costs far more than an update in
   * it. They succeed or miss one by one, but a document that is locked holds up all of them.
   */
  batched(db: Database, write: ConditionalUpdate<Stored>): Promise<boolean>;
}

/**
 * A bulk write counts its misses without saying which they are, but it does place its errors. So each update is an upsert
 * that cannot insert, because it would have to change its `_id`, and that error marks a miss.
 */
const NEVER_INSERTED: Document = { $setOnInsert: { _id: null } };
const IMMUTABLE_FIELD = 66;

export function conditionalUpdates<Stored extends Document>(
  collectionOf: (db: Database) => Collection<Stored>,
): ConditionalUpdates<Stored> {
  type Write = ConditionalUpdate<Stored>;

  async function single(db: Database, { filter, update }: Write): Promise<boolean> {
    return (await collectionOf(db).updateOne(filter, update)).matchedCount > 0;
  }

  async function inBulk(db: Database, writes: readonly Write[]): Promise<(boolean | Error)[]> {
    const operations = writes.map(({ filter, update }) => ({
      updateOne: { filter, update: { ...update, ...NEVER_INSERTED }, upsert: true },
    }));
    const outcomes = writes.map((): boolean | Error => true);
    try {
      await collectionOf(db).bulkWrite(operations, { ordered: false });
    } catch (error) {
      if (!(error instanceof MongoBulkWriteError)) throw error;
      const failures = [error.writeErrors].flat();
      // A failure of the command itself, or of its write concern, lists no update and leaves all of them in doubt.
      if (failures.length === 0) throw error;
      for (const { index, code, errmsg } of failures)
        outcomes[index] = code === IMMUTABLE_FIELD ? false : new MongoServerError({ code, errmsg });
    }
    return outcomes;
  }

  const loader = perDatabase(
    (db) =>
      new DataLoader<Write, boolean>(
        (writes) => (writes.length > 1 ? inBulk(db, writes) : Promise.all(writes.map((write) => single(db, write)))),
        { cache: false, maxBatchSize: 100, batchScheduleFn: setImmediate },
      ),
  );
  return { single, batched: (db, write) => loader(db).load(write) };
}
