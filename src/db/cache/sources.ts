// What a query's answer was made from, and whether any of that has been written since.
import type { Document } from 'mongodb';

/** Documents share this many slots. A write to one makes the others in its slot look written too, which costs only a miss. */
const SLOTS = 2 ** 20;
/** An answer that is made from more is not worth checking. */
const MAX_SOURCES = 2000;

type Id = string | number;

/** Counts the writes that a node has heard of, and remembers the count at each document's and each collection's latest. */
export class WriteClock {
  #now = 0;
  #resetAt = 0;
  readonly #writtenAt = new Float64Array(SLOTS);
  /** For each collection that is followed, the slot that stands for all of it. */
  readonly #collections = new Map<string, number>();

  get now(): number {
    return this.#now;
  }

  follow(collection: string): void {
    this.#collections.set(collection, slotOf(0, collection));
  }

  /** Without an id, the slot of the whole collection. Undefined if its writes are not followed. */
  slot(collection: string, id?: Id): number | undefined {
    const whole = this.#collections.get(collection);
    return whole === undefined || id === undefined ? whole : slotOf(whole, id);
  }

  written(collection: string, id: Id): void {
    this.#now++;
    for (const slot of [this.slot(collection), this.slot(collection, id)])
      if (slot !== undefined) this.#writtenAt[slot] = this.#now;
  }

  /** Anything may have been written. */
  reset(): void {
    this.#resetAt = ++this.#now;
  }

  /** For one document, or without an id the whole collection. */
  isUnwritten(since: number, collection: string, id?: Id): boolean {
    return this.isUnchanged([this.slot(collection, id) ?? -1], since);
  }

  isUnchanged(slots: Iterable<number>, since: number): boolean {
    if (since === this.#now) return true;
    if (this.#resetAt > since) return false;
    for (const slot of slots) if ((this.#writtenAt[slot] ?? Infinity) > since) return false;
    return true;
  }
}

/** FNV-1a for text. Numbers that follow one another get slots that do, so a collection's documents seldom share one. */
function slotOf(seed: number, id: Id): number {
  if (typeof id === 'number') return (seed + 1 + id) & (SLOTS - 1);
  let hash = seed ^ 0x811c9dc5;
  for (let index = 0; index < id.length; index++) hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return hash >>> (32 - Math.log2(SLOTS));
}

/** The reads of one request. */
export class Sources {
  /** Taken before the first read, so a write made while the request runs counts against its answer. */
  readonly since: number;
  /** Undefined once the answer rests on something whose change the clock would not show. */
  slots: Set<number> | undefined = new Set();

  constructor(private readonly clock: WriteClock) {
    this.since = clock.now;
  }

  /** One document, whether it exists or not. Without an id, the whole collection. */
  add(collection: string, id?: Id): void {
    if (!this.slots) return;
    const slot = this.clock.slot(collection, id);
    if (slot === undefined || this.slots.add(slot).size > MAX_SOURCES) this.addUnknown();
  }

  /** Any write may change what a filter finds, unless the filter names its ids. */
  addQuery(collection: string, filter: Document): void {
    const ids = (filter._id as { $in?: Id[] } | undefined)?.$in;
    if (ids) for (const id of ids) this.add(collection, id);
    else this.add(collection);
  }

  /** Such as the time of day. The answer is then not cached. */
  addUnknown(): void {
    this.slots = undefined;
  }
}
