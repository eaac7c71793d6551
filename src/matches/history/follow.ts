// The subscription to a match's events. A subscriber keeps nothing but the version that it has reached. What is read for
// one goes into the node's cache, where the others find the very same objects, and so share one execution.
import { setTimeout as sleep } from 'node:timers/promises';
import { KeyedQueue } from '../../common/keyed-queue.ts';
import { boundedCache } from '../../db/cache/bounded.ts';
import { type Database, perDatabase } from '../../db/database.ts';
import { isOutage } from '../../db/errors.ts';
import { iterate, joinChannel, RETRY_MS } from '../channel.ts';
import { estimateTableBytes, type MatchSummary } from '../match.ts';
import { loadSummary } from '../search.ts';
import { checkAfterVersion, type MatchEvent, versionAfter } from './read.ts';
import { readStretch, type Stretch } from './stretch.ts';

const CACHED_MS = 5000;

const sharedOf = perDatabase((db) => ({
  events: boundedCache<string, MatchEvent>(db, 'matchEvents', CACHED_MS),
  reads: new Map<string, Promise<MatchEvent>>(),
  /** Anyone can start far behind, on any number of matches. So a node reads for one such subscriber at a time. */
  catchingUp: new KeyedQueue(isOutage),
}));

/** Every event after a version, once and in order, until the match is no longer open. */
export async function followEvents(
  db: Database,
  id: string,
  afterVersion: number,
): Promise<AsyncIterableIterator<MatchEvent>> {
  let reached = checkAfterVersion(afterVersion);
  const watcher = await joinChannel(db, id, loadSummary);

  return iterate(watcher, async () => {
    let caughtUp = false;
    while (!watcher.hasLeft()) {
      const match = watcher.latest();
      const version = versionAfter(match, reached);
      if (version > match.version) {
        if (match.status !== 'OPEN') break;
        await watcher.changed();
        caughtUp = true;
        continue;
      }
      try {
        const event = await sharedEvent(db, match, version, caughtUp);
        reached = version;
        return event;
      } catch (error) {
        if (!isOutage(error)) throw error;
        await sleep(RETRY_MS);
      }
    }
  });
}

/** The status is part of it, since a match's events show more once it is closed. */
function keyOf({ _id, status }: MatchSummary, version: number): string {
  return `${_id} ${status} ${version}`;
}

function sharedEvent(
  db: Database,
  match: MatchSummary,
  version: number,
  caughtUp: boolean,
): MatchEvent | Promise<MatchEvent> {
  const { events, reads, catchingUp } = sharedOf(db);
  const key = keyOf(match, version);
  // It peeks, so that the events of one read, which share their cards, leave the cache together.
  const known = events.peek(key) ?? reads.get(key);
  if (known) return known;

  const read = async (): Promise<MatchEvent> => events.peek(key) ?? readEventsFrom(db, match, version);
  const reading = (caughtUp ? read() : catchingUp.run('', read)).finally(() => reads.delete(key));
  reads.set(key, reading);
  return reading;
}

/** Returns the first, and caches those that the same document holds. */
async function readEventsFrom(db: Database, match: MatchSummary, first: number): Promise<MatchEvent> {
  const stretch = (await readStretch(db, match, first, () => true)) as Stretch;
  const length = Math.min(stretch.lastVersion, match.version) - first + 1;
  const read = Array.from({ length }, (_, index): MatchEvent => ({ ...stretch.eventAt(first + index), match }));

  const { events } = sharedOf(db);
  const shareOfTable = Math.ceil(estimateTableBytes(stretch.eventAt(stretch.lastVersion).table) / length);
  // Last first, so that if they do not all fit, those that are needed next stay.
  for (const event of read.toReversed()) {
    const key = keyOf(match, event.version);
    const size = shareOfTable + 500 + 4 * event.bytes + 8 * event.table.instances.length;
    if (!events.peek(key)) events.set(key, event, { size });
  }
  return events.peek(keyOf(match, first)) ?? (read[0] as MatchEvent);
}
