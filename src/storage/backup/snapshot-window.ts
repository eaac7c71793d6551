// MongoDB keeps the history that a snapshot needs for a set time, 5 minutes by default. A backup may take longer.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from 'mongodb';
import { OperatorError } from '../../common/operator-error.ts';
import type { Database } from '../../db/database.ts';

const WINDOW = 'minSnapshotHistoryWindowInSeconds';
const MARGIN_SECONDS = 240;

export class SnapshotExpired extends OperatorError {
  constructor() {
    super(
      `The backup took longer than the database keeps a snapshot. Have its administrator run this on every member, with more seconds than a backup takes, and try again:\n  db.adminCommand({ setParameter: 1, ${WINDOW}: 3600 })`,
    );
  }
}

/**
 * For the embedded database: keeps its window ahead of the time that the work has taken. The window is not narrowed
 * afterwards, because another backup may be relying on it. So even a killed backup leaves it no wider than it needed.
 */
export async function keepingSnapshot<Result>(
  db: Database,
  work: () => Promise<Result>,
  marginSeconds = MARGIN_SECONDS,
): Promise<Result> {
  const admin = db.mongo.client.db('admin');
  const startedAt = Date.now();
  const widen = (): Promise<void> => widenWindow(admin, Math.ceil((Date.now() - startedAt) / 1000) + marginSeconds);
  const finished = new AbortController();

  async function keepWidening(): Promise<never> {
    for (;;) {
      await sleep((marginSeconds * 1000) / 20, undefined, { signal: finished.signal });
      // If the database has gone, the work fails too, and says so.
      await widen().catch(() => undefined);
    }
  }

  await widen();
  const widening = keepWidening().catch(() => undefined);
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof SnapshotExpired)) throw error;
    throw new OperatorError('The backup was suspended for so long that its snapshot expired. Run it again.');
  } finally {
    finished.abort();
    await widening;
  }
}

async function widenWindow(admin: Db, seconds: number): Promise<void> {
  const current = await admin.command({ getParameter: 1, [WINDOW]: 1 });
  if (current[WINDOW] < seconds) await admin.command({ setParameter: 1, [WINDOW]: seconds });
}
