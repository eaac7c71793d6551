import type { ClientSession } from 'mongodb';
import { learnClusterTime } from '../cluster-time.ts';
import { type Database, isSharded, TIME_LIMIT_MS, type Transaction } from '../database.ts';
import { unavailable } from '../errors.ts';
import { inSession, type WrittenIds } from './tracked-collection.ts';

/**
 * All or nothing. After a conflict `work` runs again, so it must change nothing but the database. When it has ended,
 * whatever it wrote is dropped from the caches, after an error too, since the commit may have landed.
 */
export function transaction<Result>(db: Database, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  const { client } = db.mongo;
  const written: WrittenIds = new Map();
  // A query may use one to read at one instant, and its reads are not noted for the answer cache.
  db.sources?.addUnknown();

  // Left alone, the driver would go on trying for two minutes.
  return new Promise((resolve, reject) => {
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      reject(unavailable());
    }, 2 * TIME_LIMIT_MS);

    async function inTime(session: ClientSession): Promise<Result> {
      if (late) throw unavailable();
      const result = await work(sessionView(db.node, session, written));
      if (late) throw unavailable();
      return result;
    }
    client
      .withSession(async (session) => {
        if (isSharded(db)) await learnClusterTime(client);
        return session.withTransaction(inTime, { readConcern: { level: 'snapshot' } });
      })
      .finally(() => {
        clearTimeout(timer);
        for (const [collection, ids] of written) for (const key of ids) db.changes.announce({ collection, key });
      })
      .then(resolve, reject);
  });
}

/** The database as one session sees it. */
export function sessionView(db: Database, session: ClientSession, written: WrittenIds = new Map()): Transaction {
  function idsWrittenTo(name: string): ReturnType<WrittenIds['get']> {
    if (db.changes.isWatched(name) && !written.has(name)) written.set(name, new Set());
    return written.get(name);
  }
  return {
    ...db,
    state: new Map(),
    session,
    written,
    collection: (name) => inSession(db.mongo.collection(name), session, idsWrittenTo(name)),
  };
}
