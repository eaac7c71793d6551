import { setTimeout as sleep } from 'node:timers/promises';
import { notFound } from '../common/refusal.ts';
import { type Database, perDatabase } from '../db/database.ts';
import { isOutage } from '../db/errors.ts';
import { loadMatch, type MatchDocument } from './match.ts';

const RETRY_MS = 250;

/** One match that somebody on this node watches. It holds the newest version only, however slow a watcher is. */
class Channel {
  latest: MatchDocument | undefined;
  readonly watchers = new Set<{ wake?: () => void }>();
  #stale = false;
  #reading = false;

  constructor(
    private readonly db: Database,
    private readonly id: string,
  ) {}

  offer(match: MatchDocument | undefined): void {
    if (!match || match.version < (this.latest?.version ?? 0)) return;
    if (match.version === this.latest?.version && match.gameserver === this.latest.gameserver) return;
    this.latest = match;
    for (const watcher of this.watchers) watcher.wake?.();
  }

  /** Changes that arrive during a read are all served by the next one. */
  async changed(): Promise<void> {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#stale && this.watchers.size > 0) {
      this.#stale = false;
      try {
        this.offer(await loadMatch(this.db, this.id));
      } catch (error) {
        if (!isOutage(error)) this.db.log.error({ err: error }, 'Could not read a watched match');
        this.#stale = true;
        await sleep(RETRY_MS);
      }
    }
    this.#reading = false;
  }
}

const channelsOf = perDatabase((db) => {
  const channels = new Map<string | number, Channel>();
  db.changes.listen('matches', {
    changed: (id) => void channels.get(id)?.changed(),
    reset: () => channels.forEach((channel) => void channel.changed()),
  });
  return channels;
});

export function countWatchedMatches(db: Database): number {
  return channelsOf(db).size;
}

/** The match now, then each newer version that the reader is ready for, up to its result. `return` ends it at once. */
export async function watchMatch(db: Database, id: string): Promise<AsyncIterableIterator<MatchDocument>> {
  const channels = channelsOf(db);
  const channel = channels.get(id) ?? new Channel(db, id);
  const watcher: { wake?: () => void } = {};
  channels.set(id, channel);
  channel.watchers.add(watcher);

  function leave(): IteratorReturnResult<undefined> {
    if (channel.watchers.delete(watcher) && channel.watchers.size === 0) channels.delete(id);
    watcher.wake?.();
    return { done: true, value: undefined };
  }

  // It reads after joining, so that no change falls between the two.
  try {
    channel.offer(await loadMatch(db, id));
    if (!channel.latest) throw notFound('Match', id);
  } catch (error) {
    leave();
    throw error;
  }

  let version = 0;
  const versions: AsyncIterableIterator<MatchDocument> = {
    async next() {
      while (channel.watchers.has(watcher)) {
        const match = channel.latest;
        if (match && match.version > version) {
          version = match.version;
          if (match.status !== 'OPEN') leave();
          return { done: false, value: match };
        }
        await new Promise<void>((wake) => (watcher.wake = wake));
      }
      return leave();
    },
    return: () => Promise.resolve(leave()),
    [Symbol.asyncIterator]: () => versions,
  };
  return versions;
}
