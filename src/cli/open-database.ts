import type { Logger } from 'pino';
import { connect, type Database, disconnect, NO_TIME_LIMIT } from '../db/database.ts';
import { runningMongodUri, startEmbeddedMongod } from '../db/embedded/mongod.ts';
import type { Settings } from '../server/settings.ts';

export interface OpenDatabase {
  db: Database;
  /** Settles with the cause if an embedded `mongod` that was started here ends. */
  lost: Promise<string>;
  close(): Promise<void>;
}

/** The database of MONGODB_URI, else the embedded one. `maintenance` shares that of a running server, and has no time limit. */
export async function openDatabase(
  settings: Settings,
  log: Logger,
  { demo = false, maintenance = false },
): Promise<OpenDatabase> {
  const { mongodbUri, dataDir } = settings;
  const running = mongodbUri ?? (maintenance ? await runningMongodUri(dataDir) : undefined);
  const embedded = running
    ? undefined
    : await startEmbeddedMongod({ dataDir, mongod: settings.mongod, report: console.error });
  try {
    const db = await connect(
      { uri: running ?? embedded?.uri ?? '', ...(demo && !mongodbUri && { name: 'drawlist_demo' }) },
      log,
      maintenance ? NO_TIME_LIMIT : {},
    );
    return {
      db,
      lost: embedded?.ended ?? new Promise(() => undefined),
      close: () => disconnect(db).finally(() => embedded?.stop()),
    };
  } catch (error) {
    await embedded?.stop();
    throw error;
  }
}
