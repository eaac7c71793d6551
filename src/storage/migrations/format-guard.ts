import type { Database } from '../../db/database.ts';
import { readMeta } from '../../db/meta.ts';
import type { Job } from '../../feature.ts';
import { FORMAT_VERSION, newerFormat } from './list.ts';

export const FORMAT_CHECK_MS = 1000;

/** Calls `stop` with the reason once the database is no longer the one that this node prepared. */
export function formatGuard(stop: (reason: string) => void): Job {
  async function run(db: Database): Promise<boolean> {
    const stored = await readMeta<number>({ ...db, mongo: db.control }, 'format');
    // Without its indexes, the database would let a user open one encounter twice.
    if (stored === undefined)
      stop(`The database ${db.mongo.databaseName} was dropped, so the server stops. Restore it, or start again.`);
    else if (stored > FORMAT_VERSION) stop(newerFormat('The server stops. Its database now', stored).message);
    return false;
  }
  return { name: 'check the format', everyMs: FORMAT_CHECK_MS, run };
}
