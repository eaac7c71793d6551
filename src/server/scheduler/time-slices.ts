// Shares the one thread. Work that has a time slice may run for about a millisecond, and then asks for another. Between
// slices the event loop goes round, which is when gameservers' requests and the database's answers are handled.
import { afterMicrotasks } from '../../common/microtasks.ts';
import type { Client } from './client.ts';
import { FairQueue, type Slot } from './fair-queue.ts';

const SLICE_MS = 1;
/** A step that began later would likely be cut off, and have to wait object by object. */
const RESUME_MS = 0.5;
/** Some steps cannot be split, such as validating a query. Clients whose slices usually take this long are slow ones. */
const SLOW_SLICE_MS = 5;
/** Slices follow each other for half as long as the rest of the loop took, so that busy gameservers starve nobody. */
const ROUND = { share: 0.5, minMs: 0.5, maxMs: 10 };

export interface Runnable {
  readonly client: Client;
  /** The slice covers whatever this sets going, up to the next wait for I/O. */
  beginSlice(): void;
  /** Is called when that has stopped early in the slice. It sets more going, or returns false. */
  resume?(): boolean;
  endSlice(): void;
}

export class TimeSlices {
  readonly queue: FairQueue;
  #current: Runnable | undefined;
  #sliceEndsAt = 0;
  #roundEndsAt = 0;
  #betweenSlices = false;

  constructor(rest: () => number) {
    this.queue = new FairQueue({ slots: 1, slotsPerClient: 1, slow: { ms: SLOW_SLICE_MS, slots: 1, rest } });
  }

  /** The returned function takes the request back. */
  request(runnable: Runnable): () => void {
    return this.queue.enqueue(runnable.client, {
      granted: (slot) => this.#schedule(runnable, slot),
      refused: () => undefined,
    });
  }

  /** Settles inside a slice, for work that is one short step. */
  next(client: Client): Promise<void> {
    return new Promise((beginSlice) => this.request({ client, beginSlice, endSlice: () => undefined }));
  }

  hasTimeLeft(runnable: Runnable): boolean {
    return this.#current === runnable && performance.now() < this.#sliceEndsAt;
  }

  #schedule(runnable: Runnable, slot: Slot): void {
    const scheduledAt = performance.now();
    if (this.#betweenSlices && scheduledAt < this.#roundEndsAt) return this.#run(runnable, slot);
    setImmediate(() => {
      const now = performance.now();
      this.#roundEndsAt = now + Math.min(Math.max((now - scheduledAt) * ROUND.share, ROUND.minMs), ROUND.maxMs);
      this.#run(runnable, slot);
    });
  }

  #run(runnable: Runnable, slot: Slot): void {
    const startedAt = performance.now();
    this.#current = runnable;
    this.#sliceEndsAt = startedAt + SLICE_MS;
    runnable.beginSlice();
    const resumeOrEnd = (): void => {
      if (performance.now() - startedAt < RESUME_MS && runnable.resume?.()) return afterMicrotasks(resumeOrEnd);
      this.#current = undefined;
      runnable.endSlice();
      this.#betweenSlices = true;
      slot.release(performance.now() - startedAt);
      this.#betweenSlices = false;
    };
    afterMicrotasks(resumeOrEnd);
  }
}
