// A tail that is full moves to a document of its own, a segment, with the table at its end.
import { type Database, reusedCollection } from '../../db/database.ts';
import { isDuplicateKey } from '../../db/errors.ts';
import { matches, type MatchSummary } from '../match.ts';
import type { Table } from '../rules/table.ts';
import type { Tail } from './event.ts';

export interface Segment {
  _id: string;
  matchId: string;
  /** That of its table, and of its last event. */
  version: number;
  table: Table;
  tail: Tail;
}

export const segments = reusedCollection<Segment>('matchSegments');

/**
 * Copies the tail as a majority has it, since a failover could undo anything newer. Returns false if that is not at the
 * match's version. Whoever else writes this segment writes the same, so a race or a crash leaves a harmless copy.
 */
export async function writeSegment(db: Database, { _id: matchId, version }: MatchSummary): Promise<boolean> {
  const committed = await matches(db).findOne({ _id: matchId, version }, { projection: { table: 1, tail: 1 } });
  if (!committed?.tail) return false;
  const { table, tail } = committed;
  const key = { _id: `${matchId}:${version}`, matchId };
  try {
    // Unlike an insert that is refused, this waits until a majority has the copy that it finds.
    await segments(db).updateOne(key, { $setOnInsert: { version, table, tail } }, { upsert: true });
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}
