// The one way for a mutation to change what is stored. Only a match's actions have another: see `matches/play/commit.ts`.
import { checkIdempotencyKey } from '../common/checks.ts';
import type { Database, Transaction } from '../db/database.ts';
import { transactionWithPriority, waitForClaims } from '../db/writing/priority.ts';
import { queueWrite } from '../db/writing/queue.ts';
import { onlyOnce, type ShortForm } from '../db/writing/receipts.ts';
import { transaction } from '../db/writing/transaction.ts';
import type { Mutation } from '../generated/schema.ts';
import { type Actor, type AuditedChange, recordAudit } from './audit/entry.ts';
import { subjectOf } from './audit/subject.ts';

interface Receipt<Result> {
  key: string | null | undefined;
  input: unknown;
  days?: number;
  shortForm?: ShortForm<Result>;
}

export interface Write<Result> {
  mutation: keyof Mutation;
  by: Actor;
  /**
   * - `user`, the default: it waits for any urgent write to one of its subjects.
   * - `urgent`, such as a moderator's or a revocation: after a conflict, it has users' writes to its subjects wait until it has landed.
   * - `trusted`, such as a gameserver's: it neither waits nor makes others wait.
   */
  priority?: 'user' | 'urgent' | 'trusted';
  /**
   * What it changes that others may be changing too. A node runs the writes to one subject one after another, which is much
   * faster than letting them conflict and start again. A user's own account and an audited subject need not be named.
   */
  subjects?: string[];
  /**
   * Makes it safe to retry: under a key that was used with the same `input`, it returns the first result and does nothing.
   * That result is stored, so it cannot be a document: return ids and no address, and read the document afterwards, or give
   * it a `shortForm`. A key lasts 14 days, unless `days` says otherwise.
   */
  receipt?: Receipt<Result> & (Result extends { _id: unknown } ? { shortForm: unknown } : unknown);
  /** The entry for the audit log, or a function that makes it, if any, from the result. */
  audit?: AuditedChange | ((result: Result) => AuditedChange | undefined) | undefined;
}

/**
 * Runs `work`, its receipt and its audit entry as one transaction, and then drops what it wrote from the caches. `work` runs
 * again after a conflict, so it must change nothing but the database. An urgent one may add to `subjects` as it learns of them.
 */
export async function write<Result>(
  db: Database,
  { mutation, by, priority = 'user', subjects: named = [], receipt, audit }: Write<Result>,
  work: (tx: Transaction, subjects: Set<string>) => Promise<Result>,
): Promise<Result> {
  const key = checkIdempotencyKey(receipt?.key);
  const subjects = new Set(named);
  const ownAccount = priority === 'user' && by.address !== null ? subjectOf('USER', by.address) : undefined;
  if (ownAccount) subjects.add(ownAccount);
  if (typeof audit === 'object') subjects.add(audit.subject);

  async function workAndAudit(tx: Transaction): Promise<Result> {
    const result = await work(tx, subjects);
    const change = typeof audit === 'function' ? audit(result) : audit;
    if (change) await recordAudit(tx, by, mutation, change);
    return result;
  }

  function unlessRepeated(tx: Transaction): Promise<Result> {
    if (key === null) return workAndAudit(tx);
    const call = { caller: by.address, mutation, key, input: receipt?.input, days: receipt?.days };
    return onlyOnce(tx, call, () => workAndAudit(tx), receipt?.shortForm);
  }

  // Each priority has queues of its own, so that an urgent write never stands behind an ordinary one. Nor do a user's own
  // writes stand behind what others write about them, such as reports.
  const queues = [...subjects].map((subject) => `${subject === ownAccount ? 'own' : priority} ${subject}`);
  return queueWrite(db, queues, async () => {
    if (priority === 'urgent') return transactionWithPriority(db, subjects, unlessRepeated);
    if (priority === 'user') await waitForClaims(db, subjects);
    return transaction(db, unlessRepeated);
  });
}
