import { fingerprint } from '../../common/fingerprint.ts';
import { Refusal } from '../../common/refusal.ts';
import { quote } from '../../common/text.ts';
import { collection, fromNow, type Transaction } from '../database.ts';

const DAY_SECONDS = 24 * 60 * 60;
/** A day more than is promised, for clocks that differ. */
export const RECEIPT_SECONDS = 15 * DAY_SECONDS;

interface Receipt {
  /** A digest of the caller, the mutation and the key. */
  _id: string;
  input: string;
  outcome: unknown;
  /** It has one of these two, and expires by that. */
  createdAt?: Date;
  expiresAt?: Date;
}

export interface Call {
  caller: string | null;
  mutation: string;
  key: string;
  /** What a repeat under the same key must equal. */
  input: unknown;
  /** For how long, if not for the usual 14 days. */
  days?: number | undefined;
}

/** For an outcome that cannot be stored, such as a document. */
export interface ShortForm<Outcome, Stored = unknown> {
  of(outcome: Outcome): Stored;
  /** For a retry. */
  expand(tx: Transaction, stored: Stored): Promise<Outcome>;
}

export const receipts = collection<Receipt>('receipts');

/**
 * Does the work and stores its outcome, unless the call's key has been used: then it returns the first call's outcome. Of two
 * simultaneous calls, one conflicts on the receipt, starts again and finds it.
 */
export async function onlyOnce<Outcome>(
  tx: Transaction,
  call: Call,
  work: () => Promise<Outcome>,
  shortForm?: ShortForm<Outcome>,
): Promise<Outcome> {
  const _id = fingerprint([call.caller, call.mutation, call.key]);
  const input = fingerprint(call.input);
  const receipt = await receipts(tx).findOne({ _id });
  if (receipt) {
    if (receipt.input !== input) throw keyReused(call.key);
    return shortForm ? shortForm.expand(tx, receipt.outcome) : (receipt.outcome as Outcome);
  }
  const outcome = await work();
  const expiry = call.days ? { expiresAt: fromNow(tx, (call.days + 1) * DAY_SECONDS * 1000) } : { createdAt: tx.now() };
  const stored = shortForm ? shortForm.of(outcome) : outcome;
  await receipts(tx).insertOne({ _id, input, outcome: stored ?? null, ...expiry });
  return outcome;
}

export function keyReused(key: string): Refusal {
  return new Refusal(
    'IDEMPOTENCY_KEY_REUSED',
    `The idempotency key ${quote(key)} was used before with other input. Use a new key for a new call.`,
  );
}
