import type { Document } from 'mongodb';
import { conditionalUpdates } from '../db/conditional-updates.ts';
import type { Database } from '../db/database.ts';
import { type MatchDocument, matches } from './match.ts';

interface Update {
  $set: Document;
  $push?: Document;
}

/** Lists that grow at the end and are cut at the start. */
const LOGS = new Set(['steps', 'receipts']);

const updates = conditionalUpdates(matches);

/** Writes what differs, in one round trip. Says false if the stored match is no longer `before`. */
export function saveMatch(
  db: Database,
  before: MatchDocument,
  after: MatchDocument,
  how: keyof typeof updates,
): Promise<boolean> {
  const update: Update = { $set: {} };
  addDifferences(update, '', before, after);
  // The version alone misses a resume, which keeps it, and a version that a failover undid and another write took.
  const { _id, version, gameserver, updatedAt } = before;
  return updates[how](db, { filter: { _id, version, gameserver, updatedAt }, update });
}

/** The rules remove no field and keep every object that they do not change, so comparing references is enough. */
function addDifferences(update: Update, prefix: string, before: Document, after: Document): void {
  for (const name of differingKeys(before, after)) {
    const old: unknown = before[name];
    const value: unknown = after[name];
    const path = prefix + name;
    if (LOGS.has(name) && Array.isArray(old) && Array.isArray(value)) {
      (update.$push ??= {})[path] = { $each: value.filter((entry) => !old.includes(entry)), $slice: 0 - value.length };
    } else if (name === 'instances' || (isRecord(old) && isRecord(value))) {
      addDifferences(update, `${path}.`, old as Document, value as Document);
    } else update.$set[path] = value;
  }
}

function differingKeys(before: Document, after: Document): string[] {
  if (!Array.isArray(after)) return Object.keys(after).filter((name) => before[name] !== after[name]);
  const indexes = [];
  for (let index = 0; index < after.length; index++) if (before[index] !== after[index]) indexes.push(String(index));
  return indexes;
}

function isRecord(value: unknown): boolean {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Roughly its bytes in memory. It runs at every action, so it does not walk the whole document. */
export function weighMatch({ table, receipts }: MatchDocument): number {
  let bytes = 1000 + 2 * (table.state?.length ?? 0);
  for (const { state, modification } of table.instances)
    bytes += 400 + 2 * (state?.length ?? 0) + (modification ? 300 + 100 * modification.steps.length : 0);
  for (const { key, changedIds } of receipts) bytes += 300 + 2 * key.length + 8 * changedIds.length;
  return bytes;
}
