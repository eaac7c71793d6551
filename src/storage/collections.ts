import type { IndexDescription } from 'mongodb';
import type { Database } from '../db/database.ts';
import { RECEIPT_SECONDS } from '../db/idempotency.ts';
import { index } from '../db/indexes.ts';
import { mergedTable } from '../feature-list.ts';
import { formerCollectionNames } from './migrations/list.ts';

/** Every collection with its indexes: those that all features share, then their own. */
export const COLLECTIONS: Record<string, IndexDescription[]> = {
  meta: [],
  migrations: [],
  counters: [],
  receipts: [{ ...index('createdAt'), expireAfterSeconds: RECEIPT_SECONDS }],
  ...mergedTable('collections'),
};

/** What a backup may hold. One of an older format has the names of its time, which the migrations then change. */
export function backupCollections(): string[] {
  return [...new Set([...Object.keys(COLLECTIONS), ...formerCollectionNames()])];
}

/** Those in the database that no feature declares. */
export async function unknownCollections(db: Database): Promise<string[]> {
  const found = await db.mongo.listCollections({}, { nameOnly: true }).toArray();
  return found
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('system.') && !backupCollections().includes(name));
}
