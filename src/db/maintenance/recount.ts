// Working stored counts out again, beside running nodes.
import type { Document } from 'mongodb';
import type { Database, Transaction } from '../database.ts';
import { singleBatch } from '../reading/batch.ts';
import { type Counts, type DeferredCounts, raisesBetween } from '../writing/deferred-counts.ts';
import { takeLock } from '../writing/locks.ts';
import { Batches } from './batches.ts';

/** One thing that was wrong, and is right now. */
export interface Correction {
  /** Such as "encounter 12". */
  subject: string;
  field: string;
  was: unknown;
  is: unknown;
}

export type Report = (checked: number, corrections: Correction[]) => void;

/** The collection that a recount goes through, by id. */
interface Walk {
  collection: string;
  projection: Document;
  batchSize: number;
}

/** Runs `work` in a transaction, which sees the database at one instant, and again if a write of its own conflicts with a node's. */
export type Transact = <Result>(work: (tx: Transaction) => Promise<Result>) => Promise<Result>;

export type Recount =
  /** Each batch is read and corrected in one transaction. Without `walk`, `correct` is called once. */
  | { walk?: Walk; correct: (tx: Transaction, documents: Document[]) => Promise<Correction[]> }
  /** For one that must read more than a transaction has time for, and so starts its own when it is ready. */
  | { walk: Walk; correctInSteps: (db: Database, documents: Document[], transact: Transact) => Promise<Correction[]> };

interface CorrectedBatch {
  batch: Document[];
  corrections: Correction[];
  isLast: boolean;
}

export async function runRecount(db: Database, recount: Recount, report: Report): Promise<void> {
  const { walk } = recount;
  let filter: Document = {};

  async function correctBatch<View extends Database>(
    view: View,
    size: number,
    correct: (view: View, documents: Document[]) => Promise<Correction[]>,
  ): Promise<CorrectedBatch> {
    if (!walk) return { batch: [], corrections: await correct(view, []), isLast: true };
    const batch = await view
      .collection(walk.collection)
      .find(filter, { sort: { _id: 1 }, projection: walk.projection, ...singleBatch(size) })
      .toArray();
    const corrections = batch.length > 0 ? await correct(view, batch) : [];
    return { batch, corrections, isLast: batch.length < size };
  }

  function correctNext(batches: Batches): Promise<CorrectedBatch> {
    if ('correct' in recount) return batches.next((size, tx) => correctBatch(tx, size, recount.correct));
    const transact: Transact = (work) => batches.next((_, tx) => work(tx));
    return correctBatch(db, recount.walk.batchSize, (_, batch) => recount.correctInSteps(db, batch, transact));
  }

  await db.mongo.client.withSession(async (session) => {
    const batches = new Batches(db, session, walk && 'correct' in recount ? walk.batchSize : 1);
    for (;;) {
      const { batch, corrections, isLast } = await correctNext(batches);
      report(batch.length, corrections);
      if (isLast) return;
      filter = { _id: { $gt: batch.at(-1)?._id as unknown } };
    }
  });
}

export interface Counted<Key, Name extends string> {
  key: Key;
  subject: string;
  stored: Counts<Name>;
  expected: Record<Name, number>;
}

/** A wrong count is corrected by one more delta, so what nodes add meanwhile is kept. */
export async function correctCounts<Key, Name extends string>(
  tx: Transaction,
  counts: DeferredCounts<Key, Name>,
  counted: Counted<Key, Name>[],
): Promise<Correction[]> {
  const sums = await counts.pending(
    tx,
    counted.map(({ key }) => key),
  );
  const corrections: Correction[] = [];
  for (const { key, subject, stored, expected } of counted) {
    sums.add(key, stored);
    const was: Counts<Name> = sums.get(key) ?? {};
    const raises = raisesBetween(was, expected);
    if (Object.keys(raises).length === 0) continue;
    // Else two recounts at once would each correct it.
    await takeLock(tx, 'recount');
    await counts.raise(tx, key, raises);
    for (const field in raises) corrections.push({ subject, field, was: was[field] ?? 0, is: expected[field] });
  }
  return corrections;
}
