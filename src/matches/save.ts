import type { Document } from 'mongodb';
import type { Database } from '../db/database.ts';
import { type MatchDocument, matches } from './match.ts';
import type { Table } from './rules/table.ts';

export const KEPT_RECEIPTS = 32;

/** Writes what differs, in one round trip. Says false if the stored match is no longer `before`. */
export async function saveMatch(db: Database, before: MatchDocument, after: MatchDocument): Promise<boolean> {
  const update: Document = {
    $set: { version: after.version, updatedAt: after.updatedAt, ...differences(before.table, after.table) },
  };
  if (after.receipts !== before.receipts)
    update.$push = { receipts: { $each: after.receipts.slice(-1), $slice: -KEPT_RECEIPTS } };
  // The version alone misses a resume, which keeps it, and a version that a failover undid and another write took.
  const { _id, version, gameserver, updatedAt } = before;
  return (await matches(db).updateOne({ _id, version, gameserver, updatedAt }, update)).matchedCount > 0;
}

/** The rules keep every object that they do not change, so comparing references is enough. */
function differences(before: Table, after: Table): Document {
  const paths: Document = {};
  for (const field of ['turn', 'effects', 'printed', 'state'] as const)
    if (after[field] !== before[field]) paths[`table.${field}`] = after[field];
  after.instances.forEach((instance, index) => {
    if (instance !== before.instances[index]) paths[`table.instances.${index}`] = instance;
  });
  return paths;
}

/** Roughly its bytes in memory. It runs at every action, so it does not walk the whole document. */
export function weighMatch({ table, receipts }: MatchDocument): number {
  let bytes = 1000 + 2 * (table.state?.length ?? 0);
  for (const { state, modification } of table.instances)
    bytes += 400 + 2 * (state?.length ?? 0) + (modification ? 300 + 100 * modification.steps.length : 0);
  for (const { key, changedIds } of receipts) bytes += 300 + 2 * key.length + 8 * changedIds.length;
  return bytes;
}
