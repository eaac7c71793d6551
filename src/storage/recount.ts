import { OperatorError } from '../common/operator-error.ts';
import type { Database } from '../db/database.ts';
import { readMeta } from '../db/meta.ts';
import { type Correction, runRecount } from '../db/recount.ts';
import { mergedList } from '../feature-list.ts';
import { pendingMigrations } from './migrations/migrate.ts';

/** Works every stored count out again, and corrects those that differ. It is safe beside running nodes. */
export async function recount(
  db: Database,
  report: (checked: number, corrections: Correction[]) => void,
): Promise<void> {
  if ((await readMeta(db, 'format')) === undefined || (await readMeta(db, 'restoring')))
    throw new OperatorError(
      `The database ${db.mongo.databaseName} holds no drawlist data to recount. For the demo world, add --demo.`,
    );
  if ((await pendingMigrations(db)).length > 0)
    throw new OperatorError('The database has migrations that are due. Run `drawlist migrate` first.');
  for (const each of mergedList('recounts')) await runRecount(db, each, report);
}
