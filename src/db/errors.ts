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

const RETRY_LABELS = ['RetryableWriteError', 'TransientTransactionError', 'UnknownTransactionCommitResult'];

/** What a server answers while it times out, steps down or shuts down, and `mongos` when a shard does. A write's error has the number alone. */
const OUTAGE_CODES = Object.values({
  HostUnreachable: 6,
  HostNotFound: 7,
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
  ExceededTimeLimit: 262,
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

export function unavailable(): Refusal {
  return new Refusal('UNAVAILABLE', 'The database did not answer in time. Try again, with the same idempotency key.');
}
