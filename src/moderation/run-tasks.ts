import type { ClientSession } from 'mongodb';
import { proveIfRunWon } from '../adventures/wins.ts';
import { type Database, transaction } from '../db/database.ts';
import { erasureSteps } from '../db/erasure.ts';
import { proveIfWon } from '../matches/proof.ts';
import { finishErasure } from './erase-user.ts';
import { hideAllBatch } from './hide-all.ts';
import { msFromNow, SETTLE_MS, type Task, tasks } from './task.ts';

/** How long the other nodes leave a task to the one that has taken it up. A batch is safe without this, only slower. */
const CLAIM_MS = 3000;
/** How often a task that has found nothing looks again, until it is settled. */
const RECHECK_MS = 3400;

/** Does one batch of the task that is due first, and returns whether there was one. */
export async function runNextTask(db: Database): Promise<boolean> {
  const due = { dueAt: { $lte: new Date() } };
  if (!(await tasks(db).findOne(due, { projection: { _id: 1 } }))) return false;
  const claimed = await tasks(db).findOneAndUpdate(
    due,
    { $set: { dueAt: msFromNow(CLAIM_MS) } },
    { sort: { dueAt: 1 } },
  );
  if (claimed) await transaction(db, (session) => runBatch(db, claimed._id, session));
  return claimed !== null;
}

/** It always writes to the task, so it conflicts with a new decision about it. */
async function runBatch(db: Database, _id: string, session: ClientSession): Promise<void> {
  const startedAt = new Date();
  const task = await tasks(db).findOne({ _id }, { session });
  if (!task) return;
  if (await doSomeWork(db, task, session)) {
    await tasks(db).updateOne({ _id }, { $set: { dueAt: new Date(), settledAt: msFromNow(SETTLE_MS) } }, { session });
  } else if (startedAt < task.settledAt) {
    await tasks(db).updateOne({ _id }, { $set: { dueAt: msFromNow(RECHECK_MS) } }, { session });
  } else {
    if (task.standIn) await finishErasure(db, { address: _id, standIn: task.standIn }, session);
    await tasks(db).deleteOne({ _id }, { session });
  }
}

/** Returns whether there was any. */
async function doSomeWork(
  db: Database,
  { _id, hideAll, standIn, proof }: Task,
  session: ClientSession,
): Promise<boolean> {
  if (proof) {
    await proveIfWon(db, proof.encounterId, session);
    if (proof.adventureId !== null) await proveIfRunWon(db, proof.adventureId, session);
  }
  if (hideAll && (await hideAllBatch(db, _id, hideAll, session))) return true;
  if (standIn) for (const step of erasureSteps(db)) if (await step(db, { address: _id, standIn }, session)) return true;
  return false;
}
