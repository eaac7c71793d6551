import { constants } from 'node:os';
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
import { Refusal, TryAgainLater } from '../common/refusal.ts';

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

/** By code, since a write after the other side has closed fails without a system call. */
const SOCKET_CODES = /^(EPIPE|ECONN\w+|ETIMEDOUT|E(HOST|NET)\w+|ERR_(STREAM|SOCKET)_\w+)$/;

const RETRY_LABELS = [
  'RetryableWriteError',
  'SystemOverloadedError',
  'TransientTransactionError',
  'UnknownTransactionCommitResult',
];

/** What a server answers while it is overloaded, times out, steps down or shuts down, and `mongos` when a shard does. A write's error has the number alone. */
const OUTAGE_CODES = Object.values({
  HostUnreachable: 6,
  HostNotFound: 7,
  LockTimeout: 24,
  CursorNotFound: 43,
  MaxTimeMSExpired: 50,
  WriteConcernFailed: 64,
  NoProgressMade: 82,
  NetworkTimeout: 89,
  CallbackCanceled: 90,
  ShutdownInProgress: 91,
  FailedToSatisfyReadPreference: 133,
  ReadConcernMajorityNotAvailableYet: 134,
  PrimarySteppedDown: 189,
  NetworkInterfaceExceededTimeLimit: 202,
  CursorKilled: 237,
  SnapshotTooOld: 239,
  SnapshotUnavailable: 246,
  ExceededTimeLimit: 262,
  TransactionExceededLifetimeLimitSeconds: 290,
  TemporarilyUnavailable: 365,
  IngressRequestRateLimitExceeded: 462,
  SocketException: 9001,
  NotWritablePrimary: 10107,
  InterruptedAtShutdown: 11600,
  Interrupted: 11601,
  InterruptedDueToReplStateChange: 11602,
  StaleConfig: 13388,
  NotPrimaryNoSecondaryOk: 13435,
  NotPrimaryOrSecondary: 13436,
});

/** Whether the database failed to answer, so that the same call may well succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Refusal) return error.extensions.code === 'UNAVAILABLE' && !(error instanceof TryAgainLater);
  if (!(error instanceof MongoError)) return isBrokenSocket(error);
  return (
    UNEXPORTED_OUTAGES.includes(error.name) ||
    OUTAGES.some((kind) => error instanceof kind) ||
    RETRY_LABELS.some((label) => error.hasErrorLabel(label)) ||
    // A bulk write passes off a failure on the way as the server's error, which then has no number.
    (error instanceof MongoServerError && (typeof error.code !== 'number' || OUTAGE_CODES.includes(error.code)))
  );
}

/**
 * When a write to its socket fails, the driver (7.10) passes Node's error on unwrapped. During a commit it then trips over
 * that error itself.
 */
function isBrokenSocket(error: unknown): boolean {
  const { code = '', message } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return SOCKET_CODES.test(code) || message === 'commitError.hasErrorLabel is not a function';
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof MongoServerError && error.code === 11000;
}

const OUT_OF_DISK_SPACE = 14031;
/** The system's words, which MongoDB passes on under several codes; then Atlas's, for its shared and its dedicated clusters. */
export const NO_SPACE = /No space left on device|Disk quota exceeded|over your space quota|DiskUseThresholdExceeded/;

/** Whether the database, or a write to a file, failed for lack of space. */
export function isDiskFull(error: unknown): boolean {
  // A duplicate key's message quotes the key, which may be a user's text.
  if (error instanceof MongoServerError)
    return error.code === OUT_OF_DISK_SPACE || (!isDuplicateKey(error) && NO_SPACE.test(error.message));
  const { code, errno } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // Node has no name for the second.
  return code === 'ENOSPC' || errno === -constants.errno.EDQUOT;
}

/** Reads still work, so no other request is affected. */
export function diskFull(): Refusal {
  return new TryAgainLater(
    "The database's disk is full. Try again, with the same idempotency key, once the server's operator has made room.",
  );
}

export function unavailable(): Refusal {
  return new Refusal('UNAVAILABLE', 'The database did not answer in time. Try again, with the same idempotency key.');
}
