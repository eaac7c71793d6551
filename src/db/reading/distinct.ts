import type { CommandOperationOptions, Document, Filter } from 'mongodb';
import { type Collection, type Database, isSharded } from '../database.ts';

/**
 * The different values of a field that is no list, in a collection that may be sharded. There MongoDB's `distinct` also
 * finds the stale copies that a moved chunk leaves behind, and is refused in a transaction.
 */
export async function distinctValues<Stored extends Document, Field extends keyof Stored & string>(
  db: Database,
  collection: Collection<Stored>,
  field: Field,
  filter: Filter<Stored>,
  options: CommandOperationOptions = {},
): Promise<Stored[Field][]> {
  if (!isSharded(db)) return collection.distinct(field, filter, options);
  // Without the count, the server would turn the grouping into the same scan as `distinct`.
  const stages = [{ $match: filter }, { $group: { _id: `$${field}`, count: { $sum: 1 } } }];
  const groups = await collection
    .aggregate<{ _id: Stored[Field] }>(stages, { ...options, batchSize: 100_000 })
    .toArray();
  return groups.map(({ _id }) => _id);
}
