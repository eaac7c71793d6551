import { OperatorError } from '../common/operator-error.ts';
import type { Database } from './database.ts';
import { meta, settleMeta } from './meta.ts';

/** It must be safe to run twice, and on two nodes at once: the version is raised only after it has finished. */
export type Migration = (db: Database) => Promise<void>;

/** The first takes format 1 to 2, the second 2 to 3, and so on. */
const MIGRATIONS: Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Brings the stored data to this release's format. */
export async function migrate(db: Database, migrations = MIGRATIONS): Promise<void> {
  const latest = migrations.length + 1;
  const stored = await settleMeta(db, 'format', latest);
  if (stored > latest) throw newerFormat('The database', stored, latest);

  for (let version = stored; version < latest; version++) {
    db.log.info(`Migrating the database from format ${version} to ${version + 1}`);
    await migrations[version - 1]?.(db);
    await meta<number>(db).updateOne({ _id: 'format' }, { $max: { value: version + 1 } });
  }
}

export function newerFormat(what: string, stored: number, latest = FORMAT_VERSION): OperatorError {
  return new OperatorError(
    `${what} has format version ${stored}, and this release reads up to ${latest}. Upgrade drawlist.`,
  );
}
