import {
  MongoClientClosedError,
  MongoError,
  MongoNetworkError,
  MongoNotConnectedError,
  MongoOperationTimeoutError,
  MongoServerError,
  MongoSystemError,
  MongoTopologyClosedError,
  MongoWriteConcernError,
} from 'mongodb';
import { Refusal } from '../common/refusal.ts';

const OUTAGES = [
  MongoNetworkError,
  MongoSystemError,
  MongoOperationTimeoutError,
  MongoWriteConcernError,
  MongoTopologyClosedError,
  MongoNotConnectedError,
  MongoClientClosedError,
];

const UNEXPORTED_OUTAGES = ['MongoWaitQueueTimeoutError', 'MongoPoolClosedError', 'MongoServerClosedError'];

const RETRY_LABELS = ['RetryableWriteError', 'TransientTransactionError', 'UnknownTransactionCommitResult'];

/** What a server answers while it times out, steps down or shuts down. */
const OUTAGE_CODES = new Set([
  'CallbackCanceled',
  'CursorKilled',
  'CursorNotFound',
  'ExceededTimeLimit',
  'HostNotFound',
  'HostUnreachable',
  'Interrupted',
  'InterruptedAtShutdown',
  'InterruptedDueToReplStateChange',
  'MaxTimeMSExpired',
  'NetworkTimeout',
  'NotPrimaryNoSecondaryOk',
  'NotPrimaryOrSecondary',
  'NotWritablePrimary',
  'PrimarySteppedDown',
  'ReadConcernMajorityNotAvailableYet',
  'ShutdownInProgress',
  'SocketException',
]);

/** Whether the database failed to answer, so that the same call may well succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Refusal) return error.extensions.code === 'UNAVAILABLE';
  if (!(error instanceof MongoError)) return isBrokenSocket(error);
  return (
    UNEXPORTED_OUTAGES.includes(error.name) ||
    OUTAGES.some((kind) => error instanceof kind) ||
    RETRY_LABELS.some((label) => error.hasErrorLabel(label)) ||
    (error instanceof MongoServerError && OUTAGE_CODES.has(error.codeName ?? ''))
  );
}

/**
 * When a write to its socket fails, the driver (7.10) passes Node's error on unwrapped. During a commit it then trips over
 * that error itself.
 */
function isBrokenSocket(error: unknown): boolean {
  const { syscall, message } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return syscall === 'write' || syscall === 'read' || message === 'commitError.hasErrorLabel is not a function';
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof MongoServerError && error.code === 11000;
}

export function unavailable(): Refusal {
  return new Refusal('UNAVAILABLE', 'The database did not answer in time. Try again, with the same idempotency key.');
}
