// A page, the row that it is centred on and its ranks are several reads. They agree only if all see the same instant.
import type { ClientSession, Timestamp } from 'mongodb';
import { learnClusterTime } from '../cluster-time.ts';
import { type Database, isSharded } from '../database.ts';

/** The driver notes this from a snapshot session's first answer, and sends it with later reads. Its types leave it out. */
export type SnapshotSession = ClientSession & { snapshotTime?: Timestamp | undefined };

/** A longer request takes a new one. Otherwise it could find rows that refer to a user whose erasure has ended since. */
export const SNAPSHOT_MS = 4000;

/** The instant at which one request makes its reads with `IN_SNAPSHOT`. The first of them sets it. */
export class RequestSnapshot {
  /** The write clock just before that first read. */
  since: number | undefined;
  #time: Promise<Timestamp | undefined> | undefined;
  #endsAt = -Infinity;

  constructor(private readonly node: Database) {}

  /** Each read has a session of its own, since the driver's are for one command at a time. */
  read<Result>(command: (session?: ClientSession) => Promise<Result>): Promise<Result> {
    const { node } = this;
    // No instant is known to be recent, so `ClusterReads` has it read the newest data instead.
    if (isSharded(node) && !node.changes.knowsClusterTime) return command();

    return node.mongo.client.withSession({ snapshot: true }, async (session: SnapshotSession) => {
      if (performance.now() > this.#endsAt) return this.#begin(session, command);
      // If the first read has failed there is no time, and this one takes its own.
      session.snapshotTime = await this.#time;
      return command(session);
    });
  }

  #begin<Result>(session: SnapshotSession, command: (session: ClientSession) => Promise<Result>): Promise<Result> {
    const { node } = this;
    this.since ??= node.writes.now;
    this.#endsAt = performance.now() + SNAPSHOT_MS;
    const first = isSharded(node) ? learnClusterTime(node.mongo.client).then(() => command(session)) : command(session);
    this.#time = Promise.allSettled([first]).then(() => session.snapshotTime);
    return first;
  }
}
