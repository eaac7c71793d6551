// Carries out one migration, from wherever it stopped.
import { type ClientSession, type Document, MongoServerError } from 'mongodb';
import { OperatorError } from '../../common/operator-error.ts';
import { singleBatch } from '../../db/batch.ts';
import { type Database, transaction } from '../../db/database.ts';
import type { BatchStep, Migration } from '../../db/migration.ts';
import { type MigrationRecord, migrationRecords, NOT_STARTED } from './records.ts';

const BATCH_SIZE = 500;

export interface Progress {
  migration: string;
  collection: string;
  done: number;
  /** An estimate. */
  total: number;
}

/** The lease ran out, and another process goes on with the work. */
export class LeaseLost extends Error {}

type SaveRecord = (changes: Partial<MigrationRecord>, session?: ClientSession) => Promise<void>;

export async function runMigration(
  db: Database,
  { name, steps }: Migration,
  runner: string,
  report: (progress: Progress) => void,
): Promise<void> {
  const record = await migrationRecords(db).findOneAndUpdate(
    { _id: name },
    { $set: { runner }, $setOnInsert: NOT_STARTED },
    { upsert: true, returnDocument: 'after' },
  );
  let position: Pick<MigrationRecord, 'step' | 'lastId' | 'documents'> = record ?? NOT_STARTED;

  const save: SaveRecord = async (changes, session) => {
    const { matchedCount } = await migrationRecords(db).updateOne(
      { _id: name, runner },
      { $set: changes },
      { session },
    );
    if (matchedCount === 0) throw new LeaseLost();
  };

  for (const step of steps.slice(position.step)) {
    if (step.kind === 'renameCollection') await renameCollection(db, step.from, step.to);
    else if (step.kind === 'dropIndex') await dropIndex(db, step.collection, step.index);
    else {
      const { collection } = step;
      const total = await db.mongo.collection(collection).estimatedDocumentCount();
      await eachBatch(db, step, position, save, (done) => report({ migration: name, collection, done, total }));
    }
    position = { ...NOT_STARTED, step: position.step + 1 };
    await save(position);
  }
  await save({ finishedAt: new Date() });
}

async function eachBatch(
  db: Database,
  step: BatchStep,
  { lastId, documents }: Pick<MigrationRecord, 'lastId' | 'documents'>,
  save: SaveRecord,
  report: (done: number) => void,
): Promise<void> {
  const { collection, projection, batchSize = BATCH_SIZE } = step;
  for (;;) {
    const filter: Document = lastId === null ? {} : { _id: { $gt: lastId } };
    const reached = await transaction(db, async (session) => {
      const batch = await db.mongo
        .collection(collection)
        .find(filter, { sort: { _id: 1 }, projection, session, ...singleBatch(batchSize) })
        .toArray();
      if (batch.length === 0) return undefined;
      const position = { lastId: batch.at(-1)?._id, documents: documents + batch.length };
      await save(position, session);
      await step.apply(db, batch, session);
      return position;
    });
    if (!reached) return;
    ({ lastId, documents } = reached);
    report(documents);
  }
}

/** A collection that is missing has been renamed already, or was never written to. */
async function renameCollection(db: Database, from: string, to: string): Promise<void> {
  if ((await db.mongo.listCollections({ name: from }, { nameOnly: true }).toArray()).length === 0) return;
  if (await db.mongo.collection(to).findOne({}, { projection: { _id: 1 } }))
    throw new OperatorError(`The collection "${from}" is to be renamed "${to}", and one of that name has data.`);
  await db.mongo.renameCollection(from, to, { dropTarget: true });
}

/** An index that is missing has been dropped already, or was not built after a restore. */
async function dropIndex(db: Database, collection: string, index: string): Promise<void> {
  try {
    await db.mongo.collection(collection).dropIndex(index);
  } catch (error) {
    const missing =
      error instanceof MongoServerError && ['IndexNotFound', 'NamespaceNotFound'].includes(error.codeName ?? '');
    if (!missing) throw error;
  }
}
