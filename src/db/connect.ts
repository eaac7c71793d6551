import type { Db, MongoClient, MongoClientOptions } from 'mongodb';
import type { Logger } from 'pino';
import { messageOf, OperatorError } from '../common/operator-error.ts';
import { ChangeFeed } from './cache/changes/feed.ts';
import { WriteClock } from './cache/sources.ts';
import { ClusterReads } from './cluster-reads.ts';
import { newClient } from './connection.ts';
import { APP_NAME, type Database, type DatabaseAddress, TIME_LIMIT_MS } from './database.ts';
import { checkUriOptions } from './uri-options.ts';
import { nodeCollections } from './writing/tracked-collection.ts';

const CLIENT_OPTIONS: MongoClientOptions = {
  appName: APP_NAME,
  // The driver's overall `timeoutMS` has no effect in 7.10. A server ends a query whose socket has closed.
  socketTimeoutMS: TIME_LIMIT_MS,
  connectTimeoutMS: TIME_LIMIT_MS,
  waitQueueTimeoutMS: TIME_LIMIT_MS,
  serverSelectionTimeoutMS: TIME_LIMIT_MS,
  // Majority reads never see a write that a failover could undo, so what they return may be cached.
  readConcern: { level: 'majority' },
  readPreference: 'primary',
  writeConcern: { w: 'majority', journal: true },
};

export interface ConnectOptions {
  /** The collections that the change feed follows. */
  watched?: string[];
  client?: MongoClientOptions | undefined;
}

export async function connect(
  { uri, name }: DatabaseAddress,
  log: Logger,
  { watched = [], client: clientOptions }: ConnectOptions = {},
): Promise<Database> {
  checkUriOptions(uri);
  const clients: MongoClient[] = [];
  let changes: ChangeFeed | undefined;
  const clusterReads = new ClusterReads(() => changes?.knowsClusterTime ?? false);
  try {
    for (let count = 0; count < 2; count++)
      clients.push(newClient(uri, { ...CLIENT_OPTIONS, ...clientOptions }, clusterReads));
    const named = name ?? (/^[^/]*\/\/[^/]*\/[^?]/.test(uri) ? undefined : 'drawlist');
    const [mongo, control] = clients.map((client) => client.db(named)) as [Db, Db];
    // A client that is left to connect by itself stays closed for good if its first command meets an outage.
    for (const client of clients) await client.connect();
    const hello = await mongo.command({ hello: 1 });
    const sharded = hello.msg === 'isdbgrid';
    if (!hello.setName && !sharded) {
      throw new OperatorError(
        'MONGODB_URI names a standalone server, and transactions need a replica set. Restart mongod with `--replSet rs0`, then run `rs.initiate()` once in mongosh.',
      );
    }
    changes = new ChangeFeed(control, log, { watched, sharded });
    const address = { uri, name: mongo.databaseName };
    const collection = nodeCollections(mongo, changes);
    const [writes, state] = [new WriteClock(), new Map<object, unknown>()];
    const db = { address, mongo, control, log, changes, writes, state, collection, now } as Database;
    db.node = db;
    return db;
  } catch (error) {
    await Promise.all(clients.map((client) => client.close()));
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot connect to the database of MONGODB_URI: ${withoutPassword(messageOf(error), uri)}`);
  }
}

/** The driver quotes parts of a URI that it cannot parse, as when the password holds an unescaped `@` or `/`. */
function withoutPassword(message: string, uri: string): string {
  const password = /\/\/[^:]*:(.*)@/s.exec(uri)?.[1];
  if (!password) return message;
  if (/[:/?#[\]@]/.test(password)) return 'its password holds one of : / ? # [ ] @, which must be percent-encoded.';
  return message.replaceAll(password, '***');
}

function now(): Date {
  return new Date(Date.now());
}

export async function disconnect(db: Database): Promise<void> {
  await db.changes.stop();
  await Promise.all([db.mongo.client.close(), db.control.client.close()]);
}
