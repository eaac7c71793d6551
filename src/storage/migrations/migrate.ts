// Brings the stored data to this release's format. It is safe on any number of processes at once, and after a kill.
import { setTimeout as sleep } from 'node:timers/promises';
import { firstRepeat } from '../../common/checks.ts';
import { OperatorError } from '../../common/operator-error.ts';
import { quote } from '../../common/text.ts';
import type { Database } from '../../db/database.ts';
import type { Migration } from '../../db/maintenance/migration.ts';
import { getOrSetMeta, readMeta } from '../../db/writing/meta.ts';
import { LAST_WRITE_MS } from './format-guard.ts';
import { tryLease } from './lease.ts';
import { latestFormat, MIGRATIONS, newerFormat } from './list.ts';
import { migrationRecords, NOT_STARTED } from './records.ts';
import { LeaseLost, type Progress, runMigration } from './steps.ts';

const LEASE_RETRY_MS = 250;

export interface MigrateOptions {
  migrations?: Migration[];
  /** Told of each batch. */
  progress?: (progress: Progress) => void;
  /** Told what it is waiting for. */
  note?: (line: string) => void;
}

export interface Migrated {
  formatVersion: number;
  /** The migrations that this call finished. */
  applied: string[];
}

export async function migrate(db: Database, options: MigrateOptions = {}): Promise<Migrated> {
  const { migrations = MIGRATIONS, progress = () => undefined, note = () => undefined } = options;
  const formatVersion = latestFormat(migrations);
  if ((await readMeta(db, 'format')) === undefined) await startEmpty(db, migrations);
  const applied: string[] = [];
  let hasWaited = false;

  while ((await pendingMigrations(db, migrations)).length > 0) {
    const lease = await tryLease(db, note);
    if (!lease) {
      if (!hasWaited) note('Waiting for another process that is migrating this database.');
      hasWaited = true;
      await sleep(LEASE_RETRY_MS);
      continue;
    }
    try {
      const pending = await pendingMigrations(db, migrations);
      await raiseFormat(db, formatVersion, (ms) =>
        note(`Waiting ${Math.ceil(ms / 1000)} s for any node of the old format to stop.`),
      );
      for (const migration of pending) {
        await runMigration(db, migration, lease, progress);
        applied.push(migration.name);
      }
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
    } finally {
      await lease.release();
    }
  }
  return { formatVersion, applied };
}

/** Throws if a later release has written the database. */
export async function pendingMigrations(db: Database, migrations = MIGRATIONS): Promise<Migration[]> {
  const repeated = firstRepeat(migrations.map(({ name }) => name));
  if (repeated !== undefined) throw new Error(`Two migrations are named ${quote(repeated)}.`);
  const [stored = 1, latest] = [await readMeta<number>(db, 'format'), latestFormat(migrations)];
  if (stored > latest) throw newerFormat('The database', stored, latest);
  const records = await migrationRecords(db).find().toArray();
  const unknown = records.find(({ _id }) => !migrations.some(({ name }) => name === _id));
  if (unknown)
    throw new OperatorError(
      `The database has had the migration ${quote(unknown._id)}, which this release does not know. Upgrade drawlist.`,
    );
  return migrations.filter(({ name }) => !records.some(({ _id, finishedAt }) => _id === name && finishedAt));
}

/** Unlike `pendingMigrations`, it counts none for a new database. */
export async function hasMigrationsDue(db: Database, migrations = MIGRATIONS): Promise<boolean> {
  return (await readMeta(db, 'format')) !== undefined && (await pendingMigrations(db, migrations)).length > 0;
}

/** A new database has nothing to migrate. */
async function startEmpty(db: Database, migrations: Migration[]): Promise<void> {
  const finished = { ...NOT_STARTED, runner: null, finishedAt: new Date() };
  const records = migrations.map(({ name }) => ({
    updateOne: { filter: { _id: name }, update: { $setOnInsert: finished }, upsert: true },
  }));
  if (records.length > 0) await migrationRecords(db).bulkWrite(records);
  await getOrSetMeta(db, 'format', latestFormat(migrations));
}

/**
 * The format rises before any data changes, and a node that was left running gets the time to notice that and stop. The
 * time of the rise is stored, so that the wait holds after a kill too.
 */
async function raiseFormat(db: Database, format: number, report: (ms: number) => void): Promise<void> {
  const formats = db.mongo.collection<{ _id: string; value: number; quietAt?: Date }>('meta');
  const waitMs = (await hasBeenServed(db)) ? LAST_WRITE_MS : 0;
  await formats.updateOne({ _id: 'format', value: { $lt: format } }, [
    { $set: { value: format, quietAt: { $add: ['$$NOW', waitMs] } } },
  ]);
  const found = await formats.findOne<{ leftMs: number | null }>(
    { _id: 'format' },
    { projection: { leftMs: { $subtract: ['$quietAt', '$$NOW'] } } },
  );
  const leftMs = Math.min(found?.leftMs ?? 0, LAST_WRITE_MS);
  if (leftMs <= 0) return;
  report(leftMs);
  await sleep(leftMs);
}

/** Every node builds the indexes before it serves, and a restore builds none. */
async function hasBeenServed(db: Database): Promise<boolean> {
  if ((await db.mongo.listCollections({ name: 'users' }, { nameOnly: true }).toArray()).length === 0) return false;
  return (await db.mongo.collection('users').indexes()).some(({ name }) => name !== '_id_');
}
