// Two things that the driver's options cannot do, done in its class for one connection.
import { createRequire } from 'node:module';
import type { Duplex } from 'node:stream';
import {
  type ClusterTime,
  type Document,
  type HostAddress,
  type Long,
  MongoClient,
  type MongoClientOptions,
  type Timestamp,
} from 'mongodb';
import type { ClusterReads } from './cluster-reads.ts';
import type { SnapshotSession } from './reading/snapshot.ts';

interface DriverConnection {
  hello: { msg?: string } | null;
  /** Sent with each command. A server refuses to wait for a later time than it has been shown. */
  clusterTime: ClusterTime | null | undefined;
  on(event: 'clusterTimeReceived', listener: (time: ClusterTime) => void): void;
  command(namespace: unknown, command: Document, options?: CommandOptions, ...rest: unknown[]): Promise<unknown>;
}

interface CommandOptions {
  session?: SnapshotSession;
}

// The driver does not export this class, so package.json allows only one minor version of it.
// `test/api/closed-connections.test.ts` and `failover.test.ts` in `test/faults` and `test/sharded` hold what
// is assumed of it.
const { Connection } = createRequire(import.meta.url)('mongodb/lib/cmap/connection.js') as {
  Connection: new (socket: Duplex, options: { hostAddress: HostAddress }) => DriverConnection;
};

interface OpTime {
  ts: Timestamp;
  /** The election that it was written under. */
  t: Long | number;
}

interface Hello {
  lastWrite?: { opTime: OpTime; majorityOpTime?: OpTime };
}

/** What the connections of one client share. */
interface ClientState {
  /**
   * A new primary has every acknowledged write, but its majority reads leave out the last of them until a majority has
   * confirmed a write of its own. This has, by such a member's address, the time that its reads must wait for.
   */
  unconfirmed: Map<string, Timestamp>;
  clusterReads: ClusterReads;
}

// One class serves all clients. With one for each, V8 could not optimize the driver's code for any of them.
class PatchedConnection extends Connection {
  readonly #client: ClientState;
  readonly #member: string;

  constructor(client: ClientState, socket: Duplex, options: { hostAddress: HostAddress }) {
    super(socket, options);
    this.#client = client;
    this.#member = options.hostAddress.toString();
    // When a socket does not take a command at once, the driver (7.10) waits for `drain` or `error`, without a time limit.
    // A socket that is closing, or that timed out with a full buffer, emits neither. The command would never end, nor
    // would anything that queues behind it. Once woken, the driver finds the connection closed, and tries another.
    socket.once('close', () => socket.emit('drain'));
    this.on('clusterTimeReceived', (time) => {
      if (this.#isToMongos) client.clusterReads.heard(time);
    });
  }

  get #isToMongos(): boolean {
    return this.hello?.msg === 'isdbgrid';
  }

  override command(
    namespace: unknown,
    command: Document,
    options?: CommandOptions,
    ...rest: unknown[]
  ): Promise<unknown> {
    const { unconfirmed, clusterReads } = this.#client;
    const afterClusterTime = unconfirmed.get(this.#member);
    const level = (command.readConcern as { level?: string } | undefined)?.level;
    const session = options?.session;
    // A snapshot is of the majority's data too. After its first read, a session sends that read's time.
    const isMajorityRead = level === 'majority' || (level === 'snapshot' && !session?.snapshotTime);
    if (isMajorityRead && this.#isToMongos) {
      this.clusterTime = clusterReads.time;
      command = { ...command, readConcern: clusterReads.readConcernFor(command, level, session) };
    } else if (isMajorityRead && afterClusterTime) {
      command = { ...command, readConcern: { level, afterClusterTime } };
    }
    return super.command(namespace, command, options, ...rest);
  }
}

export function newClient(uri: string, options: MongoClientOptions, clusterReads: ClusterReads): MongoClient {
  const unconfirmed = new Map<string, Timestamp>();
  const connectionType = PatchedConnection.bind(null, { unconfirmed, clusterReads });
  const client = new MongoClient(uri, { ...options, connectionType } as MongoClientOptions);
  // It comes before the driver sends anything to a new primary.
  return client.on('serverHeartbeatSucceeded', ({ connectionId: member, reply }) => {
    const { opTime, majorityOpTime } = (reply as Hello).lastWrite ?? {};
    if (opTime && String(opTime.t) !== String(majorityOpTime?.t)) unconfirmed.set(member, opTime.ts);
    else unconfirmed.delete(member);
  });
}
