// Shares the one thread. Work that has a turn may run for about a millisecond, and then asks for another. Between turns
// the event loop goes round, which is when gameservers' requests and the database's answers are handled.
import { afterMicrotasks } from '../../common/microtasks.ts';
import type { Client } from './client.ts';
import { FairQueue, type Slot } from './queue.ts';

const TURN_MS = 1;
/** Some steps cannot be split, such as validating a query. Clients whose turns usually take this long are slow ones. */
const SLOW_TURN_MS = 5;
/** Turns follow each other for half as long as the rest of the loop took, so that busy gameservers starve nobody. */
const ROUND = { share: 0.5, minMs: 0.5, maxMs: 10 };

export interface TurnTaker {
  readonly client: Client;
  /** The turn covers whatever this sets going, up to the next wait for I/O. */
  beginTurn(): void;
  endTurn(): void;
}

export class Turns {
  readonly queue: FairQueue;
  #current: TurnTaker | undefined;
  #turnEndsAt = 0;
  #roundEndsAt = 0;
  #betweenTurns = false;

  constructor(rest: () => number) {
    this.queue = new FairQueue({ slots: 1, slotsPerClient: 1, slow: { ms: SLOW_TURN_MS, slots: 1, rest } });
  }

  /** The returned function takes the request back. */
  request(taker: TurnTaker): () => void {
    return this.queue.enqueue(taker.client, {
      granted: (slot) => this.#schedule(taker, slot),
      refused: () => undefined,
    });
  }

  /** Settles inside a turn, for work that is one short step. */
  next(client: Client): Promise<void> {
    return new Promise((beginTurn) => this.request({ client, beginTurn, endTurn: () => undefined }));
  }

  hasTimeLeft(taker: TurnTaker): boolean {
    return this.#current === taker && performance.now() < this.#turnEndsAt;
  }

  #schedule(taker: TurnTaker, slot: Slot): void {
    const scheduledAt = performance.now();
    if (this.#betweenTurns && scheduledAt < this.#roundEndsAt) return this.#run(taker, slot);
    setImmediate(() => {
      const now = performance.now();
      this.#roundEndsAt = now + Math.min(Math.max((now - scheduledAt) * ROUND.share, ROUND.minMs), ROUND.maxMs);
      this.#run(taker, slot);
    });
  }

  #run(taker: TurnTaker, slot: Slot): void {
    const startedAt = performance.now();
    this.#current = taker;
    this.#turnEndsAt = startedAt + TURN_MS;
    taker.beginTurn();
    afterMicrotasks(() => {
      this.#current = undefined;
      taker.endTurn();
      this.#betweenTurns = true;
      slot.release(performance.now() - startedAt);
      this.#betweenTurns = false;
    });
  }
}
