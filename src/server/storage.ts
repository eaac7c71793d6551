// Every collection with its indexes, and what start-up checks before it serves a database.
import type { IndexDescription } from 'mongodb';
import { FILTER_FIELDS } from '../cards/search.ts';
import { OperatorError } from '../common/operator-error.ts';
import { connect, type Database, disconnect, NO_TIME_LIMIT } from '../db/database.ts';
import { RECEIPT_SECONDS } from '../db/idempotency.ts';
import { readMeta, settleMeta } from '../db/meta.ts';
import { migrate } from '../db/migrations.ts';

function on(...fields: string[]): IndexDescription {
  return { key: Object.fromEntries(fields.map((field) => [field, 1])) };
}

export const COLLECTIONS: Record<string, IndexDescription[]> = {
  meta: [],
  counters: [],
  receipts: [{ ...on('createdAt'), expireAfterSeconds: RECEIPT_SECONDS }],
  users: [on('roles', '_id')],
  tokens: [{ ...on('id'), unique: true }, on('user', 'id'), { ...on('expiresAt'), expireAfterSeconds: 0 }],
  // Kept a while past its message, for clocks that differ.
  usedNonces: [{ ...on('expiresAt'), expireAfterSeconds: 3600 }],
  cards: [
    ...['foldedName', 'value', 'cost'].map((field) => on(field, '_id')),
    ...FILTER_FIELDS.flatMap((field) => [on(field, '_id'), on(field, 'foldedName', '_id')]),
  ],
  holdings: [on('user', 'cardId')],
  encounters: [on('owner', '_id'), on('drawlist', '_id'), on('proven', '_id')],
  statDeltas: [],
  matches: [
    { ...on('user', 'encounterId'), unique: true, partialFilterExpression: { status: 'OPEN' } },
    on('user', 'status', 'encounterId'),
    on('status', '_id'),
    ...['user', 'encounterId', 'gameserver'].map((field) => on(field, 'status', '_id')),
  ],
};

/** Safe on any number of nodes at once. */
export async function prepareStorage({ address, log }: Database, addressPrefix: string): Promise<void> {
  const db = await connect(address, log, NO_TIME_LIMIT);
  await prepare(db, addressPrefix).finally(() => disconnect(db));
}

async function prepare(db: Database, addressPrefix: string): Promise<void> {
  if (await readMeta(db, 'restoring'))
    throw new OperatorError(
      'A restore into this database has not finished. Wait for it, or run `drawlist restore` again.',
    );
  await migrate(db);
  const stored = await settleMeta(db, 'addressPrefix', addressPrefix);
  if (stored !== addressPrefix)
    throw new OperatorError(
      `DRAWLIST_ADDRESS_PREFIX is "${addressPrefix}", but the addresses in this database start with "${stored}".`,
    );

  await Promise.all(
    Object.entries(COLLECTIONS).map(([name, indexes]) =>
      db.mongo.collection(name).createIndexes([on('_id'), ...indexes]),
    ),
  );
}
