import { conditionalUpdates } from '../db/conditional-updates.ts';
import type { Database } from '../db/database.ts';
import { updateBetween } from './difference.ts';
import { type MatchDocument, matches } from './match.ts';

const updates = conditionalUpdates(matches);

/** Writes what differs, in one round trip. Returns false if the stored match is no longer `before`. */
export function saveMatch(
  db: Database,
  before: MatchDocument,
  after: MatchDocument,
  how: keyof typeof updates,
): Promise<boolean> {
  const update = updateBetween(before, after);
  // The version alone misses a resume, which keeps it, and a version that a failover undid and another write took.
  const { _id, version, gameserver, updatedAt } = before;
  return updates[how](db, { filter: { _id, version, gameserver, updatedAt }, update });
}

/** Roughly its bytes in memory. It runs at every action, so it does not walk the whole document. */
export function estimateMatchBytes({ table, receipts }: MatchDocument): number {
  let bytes = 1000 + 2 * (table.state?.length ?? 0);
  for (const { state, modification } of table.instances)
    bytes += 400 + 2 * (state?.length ?? 0) + (modification ? 300 + 100 * modification.steps.length : 0);
  for (const { key, changedIds } of receipts) bytes += 300 + 2 * key.length + 8 * changedIds.length;
  return bytes;
}
