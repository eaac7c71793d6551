import { setTimeout as sleep } from 'node:timers/promises';
import type { ChangeStream, Db, Document, TopologyDescriptionChangedEvent } from 'mongodb';
import type { Logger } from 'pino';
import { messageOf } from '../common/operator-error.ts';

export interface ChangeListener {
  changed(id: string | number): void;
  /** Changes may have been missed, so anything may have changed. */
  reset(): void;
}

interface Change {
  collection?: string;
  key?: string | number;
}

/** Keeps the promise that a node shows another's write within a second. */
const MAX_LAG_MS = 900;
const MAX_WAIT_MS = 200;
/** A round trip costs as much as dozens of events, so under load they are left to gather. */
const GATHER_MS = 75;
const BATCH_SIZE = 5000;

/** A node's one change stream: which documents any node has written, by id. */
export class ChangeFeed {
  readonly #listeners: Map<string | undefined, ChangeListener[]>;
  #running: Promise<void> | undefined;
  #stopped = false;
  #completeUntil = -Infinity;
  /** Ends the stream that is being followed, without waiting for its server. */
  #leave: (() => void) | undefined;

  constructor(
    private readonly mongo: Db,
    private readonly log: Logger,
    private readonly options: { watched: string[]; sharded: boolean },
  ) {
    this.#listeners = new Map(options.watched.map((name) => [name, []]));
    // A stream outlives a step-down, and would go on following the old primary however far behind that falls.
    mongo.client.on('topologyDescriptionChanged', (change) => {
      if (hasLostPrimary(change)) this.#leave?.();
    });
  }

  /**
   * Whether listeners have heard of every write but those of the last moment. Never on a sharded cluster, whose
   * stream waits for the idlest shard without saying so.
   */
  get current(): boolean {
    return performance.now() - this.#completeUntil < MAX_LAG_MS && !this.options.sharded;
  }

  listen(collection: string, listener: ChangeListener): void {
    const listeners = this.#listeners.get(collection);
    if (!listeners) throw new Error(`No feature lists the collection "${collection}" as watched.`);
    listeners.push(listener);
  }

  start(): void {
    this.#running ??= this.#run();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#leave?.();
    await this.#running;
  }

  /** The driver resumes a stream where it left off. When it gives up, a new one starts from the present. */
  async #run(): Promise<void> {
    while (!this.#stopped) {
      const stream = this.mongo.watch<Document, Change>(
        [
          { $match: { 'ns.coll': { $in: this.options.watched } } },
          { $project: { collection: '$ns.coll', key: '$documentKey._id' } },
        ],
        { maxAwaitTimeMS: MAX_WAIT_MS, batchSize: BATCH_SIZE },
      );
      const left = new AbortController();
      const reason = await new Promise<string>((end) => {
        this.#leave = () => end('The primary has changed.');
        this.#follow(stream, left.signal).catch((error: unknown) => end(messageOf(error)));
      });
      left.abort();
      this.#completeUntil = -Infinity;
      stream.close().catch(() => undefined);
      if (this.#stopped) return;
      this.log.warn({ reason }, 'The change stream is down; caches are off until it is back');
      await sleep(MAX_WAIT_MS);
    }
  }

  /** It ends by throwing. */
  async #follow(stream: ChangeStream<Document, Change>, left: AbortSignal): Promise<never> {
    async function next(): Promise<Change | null> {
      const change = await stream.tryNext();
      left.throwIfAborted();
      // As when the database is dropped. From then on the driver would answer null at once, for ever.
      if (!change && stream.closed) throw new Error('The database has closed the stream.');
      return change;
    }

    await next();
    for (const listener of [...this.#listeners.values()].flat()) listener.reset();

    for (;;) {
      const askedAt = performance.now();
      let count = 0;
      do {
        const change = await next();
        if (!change) break;
        this.#announce(change);
        count++;
      } while (stream.bufferedCount() > 0);
      if (count >= BATCH_SIZE) continue;
      this.#completeUntil = askedAt;
      if (count > 0) await sleep(GATHER_MS, undefined, { signal: left });
    }
  }

  #announce({ collection, key }: Change): void {
    for (const listener of this.#listeners.get(collection) ?? []) {
      if (key === undefined) listener.reset();
      else listener.changed(key);
    }
  }
}

function hasLostPrimary({ previousDescription, newDescription }: TopologyDescriptionChangedEvent): boolean {
  return [...previousDescription.servers.values()].some(
    ({ address, type }) => type === 'RSPrimary' && newDescription.servers.get(address)?.type !== 'RSPrimary',
  );
}
