// Reading the events of one document: a match's tail, or a segment.
import type { Document, FindOptions } from 'mongodb';
import type { Collection, Database } from '../../../db/database.ts';
import { unavailable } from '../../../db/errors.ts';
import type { Table } from '../../../rules/table.ts';
import { matches, type MatchSummary, type StoredMatch, tableOf } from '../match.ts';
import type { StoredEvent, Tail } from './event.ts';
import { applyPatch, bytesOfPatched } from './patch.ts';
import { segments } from './segments.ts';
import { migratedTail } from './tail.ts';

/** An event with the tables around it. The first of a match has none before it. */
export interface RecordedEvent extends Omit<StoredEvent, 'by' | 'undo'> {
  by: string | undefined;
  before: Table | undefined;
  table: Table;
  /** Its size as stored, and that of what `before` does not share with `table`. */
  bytes: number;
}

/** Asks to bring this many bytes into memory. */
type Charge = (bytes: number) => boolean;

/** Some versions in a row. It works back from the last only as far as it is asked, and charges each table that it makes. */
export class HistoryPage {
  readonly #newestFirst: RecordedEvent[] = [];

  constructor(
    readonly lastVersion: number,
    private readonly lastTable: Table,
    private readonly tail: Tail,
    private readonly charge: Charge,
  ) {}

  has(version: number): boolean {
    return version >= this.tail.from && version <= this.lastVersion;
  }

  eventAt(version: number): RecordedEvent {
    const known = this.#newestFirst;
    while (known.length <= this.lastVersion - version)
      known.push(this.#parse(this.lastVersion - known.length, known.at(-1)?.before ?? this.lastTable));
    return known[this.lastVersion - version] as RecordedEvent;
  }

  #parse(version: number, table: Table): RecordedEvent {
    const text = this.tail.events[version - this.tail.from] ?? '{}';
    const { by, undo, ...event } = JSON.parse(text) as StoredEvent;
    if (event.version !== version) throw new Error(`A match's history lacks the event of version ${version}.`);
    const isFirst = event.kind === 'OPENED' || event.kind === 'MIGRATED';
    const before = isFirst ? undefined : undo ? applyPatch(table, undo) : table;
    const tableBytes = before && undo ? bytesOfPatched(before, undo) : 0;
    this.charge(tableBytes);
    return {
      ...event,
      by: by === undefined ? undefined : this.tail.actors[by],
      before,
      table,
      bytes: text.length + tableBytes,
    };
  }
}

type Content = Pick<StoredMatch, 'version' | 'status' | 'updatedAt' | 'table' | 'tail'>;

/** A document of up to this size comes with the read that tells its size. */
const SMALL_BYTES = 64 * 1024;
const BYTES = { $bsonSize: '$$ROOT' };
const CONTENT = { version: '$version', status: '$status', updatedAt: '$updatedAt', table: '$table', tail: '$tail' };
const SMALL_CONTENT = { bytes: BYTES, content: { $cond: [{ $lte: [BYTES, SMALL_BYTES] }, CONTENT, null] } };

/** The page of history that has a version of the match. Returns undefined if `charge` refuses it. */
export async function readHistoryPage(
  db: Database,
  match: MatchSummary,
  version: number,
  charge: Charge,
): Promise<HistoryPage | undefined> {
  const { tail, events } = match;
  if (tail && events && version >= tail.from)
    return new HistoryPage(match.version, tableOf(match), { ...tail, events }, charge);
  if (version >= (tail?.from ?? match.version)) {
    const historyPage = await readCharged(matches(db), { _id: match._id }, {}, charge);
    if (!historyPage || historyPage.has(version)) return historyPage;
    // Only a primary that has been deposed is behind a version that was read before.
    if (historyPage.lastVersion < version) throw unavailable();
    // The tail has moved to a segment since the match was read.
  }
  const filter = { matchId: match._id, version: { $gte: version } };
  const historyPage = await readCharged(segments(db), filter, { sort: { version: 1 } }, charge);
  if (historyPage && !historyPage.has(version))
    throw new Error(`Match ${match._id} has no segment with version ${version}.`);
  return historyPage;
}

async function readCharged<Stored extends Document>(
  typed: Collection<Stored>,
  filter: Document,
  options: FindOptions,
  charge: Charge,
): Promise<HistoryPage | undefined> {
  const collection = typed as unknown as Collection;
  async function read<Found>(projection: Document): Promise<Found> {
    const found = await collection.findOne<Found>(filter, { ...options, projection });
    if (!found) throw new Error(`A match's history lacks the document ${JSON.stringify(filter)}.`);
    return found;
  }
  const { bytes, content } = await read<{ bytes: number; content: Content | null }>(SMALL_CONTENT);
  if (!charge(bytes)) return undefined;
  const stored = content ?? (await read<Content>(CONTENT));
  return new HistoryPage(stored.version, stored.table, stored.tail ?? migratedTail(stored), charge);
}
