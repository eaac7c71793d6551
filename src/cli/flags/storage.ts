import type { Command } from 'commander';
import { OperatorError } from '../../common/operator-error.ts';
import type { Database } from '../../db/database.ts';
import { readSettings, type SettingFlags } from '../../server/settings.ts';
import { readLastStart } from '../../storage/embedded/data-folder.ts';
import { addSettingFlags } from './settings.ts';

export type StorageFlags = SettingFlags & { demo?: boolean; json?: boolean };

export interface StorageKind {
  embedded: boolean;
  /** Whether it is the database that `serve --demo` serves. */
  demo: boolean;
}

/** For the commands that work on the database itself. */
export function addStorageFlags(command: Command): Command {
  return addSettingFlags(command, ['mongodbUri', 'dataDir', 'mongod'])
    .option('--demo', "use the demo world's database")
    .option('--json', 'print the result as JSON');
}

/** Keeps a mistyped folder from being made into a new database. */
export async function requireData(flags: StorageFlags, purpose: string): Promise<void> {
  const { mongodbUri, dataDir } = readSettings(flags, process.env);
  if (mongodbUri || (await readLastStart(dataDir))) return;
  throw new OperatorError(
    `The folder ${dataDir} holds no drawlist data to ${purpose}. Set DRAWLIST_DATA_DIR or MONGODB_URI.`,
  );
}

/** Shares the embedded database of a running server, or starts it for as long as the work takes. */
export async function withStorage<Result>(
  flags: StorageFlags,
  work: (db: Database, kind: StorageKind) => Promise<Result>,
): Promise<Result> {
  const [{ openDatabase }, { createLog }] = await Promise.all([
    import('../../storage/open.ts'),
    import('../../server/log.ts'),
  ]);
  const settings = readSettings(flags, process.env);
  const embedded = !settings.mongodbUri;
  const demo = Boolean(flags.demo) && embedded;
  if (flags.demo && !demo) console.error('MONGODB_URI is set, so --demo is ignored.');
  const database = await openDatabase(settings, await createLog('silent'), {
    demo,
    maintenance: true,
  });
  try {
    return await work(database.db, { embedded, demo });
  } finally {
    await database.close();
  }
}
