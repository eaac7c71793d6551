// One request's claim on the node: its turns on the thread, its slots for memory, and its database commands.
import { AnswerBudget } from '../../common/answer-budget.ts';
import { afterMicrotasks } from '../../common/microtasks.ts';
import { Refusal } from '../../common/refusal.ts';
import type { ReadGate } from '../../db/database.ts';
import type { Client } from './client.ts';
import type { FairQueue, Slot } from './queue.ts';
import { ClientGone, tooBusy } from './refusals.ts';
import type { Resources, Size } from './resources.ts';
import type { TurnTaker } from './turns.ts';

const MAX_WAIT_TO_START_MS = 30_000;
/** A request may keep a slot for this long while other clients wait for one. */
const MAX_HOLD_MS = 10_000;

export class Ticket implements TurnTaker, ReadGate {
  readonly budget = new AnswerBudget();
  /** An estimate of the memory that it has taken, apart from the text that the budget counts. */
  #bytes = 0;
  /** The largest last. */
  readonly #slots: { size: Size; slot: Slot; takenAt: number }[] = [];
  /** Work that waits for a turn. The newest goes first, so that a branch of the answer is finished before the next. */
  #paused: (() => void)[] = [];
  #whenSettled: (() => void)[] = [];
  /** Set while it waits for a turn or a slot, or has a turn. It leaves that queue. */
  #leaveQueue: (() => void) | undefined;
  readonly #commands = new Set<(reason: Error) => void>();
  #ended: Error | undefined;
  #fail: ((reason: Error) => void) | undefined;
  /** Its latest mutation, once one has begun. */
  #mutation: Promise<unknown> | undefined;
  readonly #madeAt = performance.now();

  constructor(
    private readonly resources: Resources,
    readonly client: Client,
  ) {}

  /** Whether its answer is small enough to be written out in one step. */
  get isSmall(): boolean {
    return this.#allBytes() <= this.resources.sizes[0].maxBytes;
  }

  get hasEnded(): boolean {
    return this.#ended !== undefined;
  }

  /** Starts the work in its first turn. If the ticket ends first, this throws the reason, and the work is never resumed. */
  run<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.client.isGameserver) {
      this.resources.noteGameserver();
      return work();
    }
    if (this.#ended) return Promise.reject(this.#ended);
    this.resources.deadlines.add(this);
    return new Promise<Result>((resolve, reject) => {
      this.#fail = reject;
      this.#pause().then(work).then(resolve, reject);
    }).finally(() => {
      this.#end(FINISHED);
      // What its client sent next must not overtake a mutation that is still under way.
      return this.#mutation?.catch(() => undefined);
    });
  }

  /** Its client has gone. A gameserver's request runs to its end all the same. */
  abandon(): void {
    if (this.client.isGameserver || this.#ended) return;
    this.resources.shed('client_gone');
    this.#end(new ClientGone());
  }

  /** Notes memory that the request has taken already. */
  charge(bytes: number): void {
    this.#bytes += bytes;
  }

  /** Notes memory that the next step will take. If it returns a promise, that step must wait for it. */
  proceed(bytes = 0): Promise<void> | undefined {
    this.#bytes += bytes;
    const mayGoOn = this.client.isGameserver || (this.resources.turns.hasTimeLeft(this) && this.#hasRoom());
    return mayGoOn && !this.#ended ? undefined : this.#pause();
  }

  /** Settles when a later turn comes to it. Of several, the one that asked last goes first. */
  later(): Promise<void> {
    return this.#pause();
  }

  async read<Result>(command: () => Promise<Result>): Promise<Result> {
    if (this.client.isGameserver) return command();
    if (!this.#hasRoom()) await this.#unlessEnded(this.#pause());
    const result = await this.#inSlot(this.resources.reads, command);
    await this.#unlessEnded(this.#pause());
    return result;
  }

  /** A mutation. Once it has begun it is finished, whatever becomes of the ticket. */
  write<Result>(mutation: () => Promise<Result>): Promise<Result> {
    if (this.client.isGameserver) return mutation();
    return this.#inSlot(this.resources.writes, async () => {
      await this.#unlessEnded(this.resources.turns.next(this.client));
      return (this.#mutation = mutation());
    });
  }

  /** Work that keeps a core busy off the main thread. */
  heavyWork<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.client.isGameserver ? work() : this.#inSlot(this.resources.heavyWork, work);
  }

  whenSettled(callback: () => void): void {
    afterMicrotasks(() => (this.#paused.length > 0 ? this.#whenSettled.push(callback) : callback()));
  }

  beginTurn(): void {
    if (this.#hasRoom()) this.#paused.pop()?.();
  }

  endTurn(): void {
    this.#leaveQueue = undefined;
    if (this.#paused.length === 0) for (const callback of this.#whenSettled.splice(0)) callback();
    this.#queueUp();
  }

  checkDeadlines(): void {
    const now = performance.now();
    if (this.#slots.length === 0 && now - this.#madeAt > MAX_WAIT_TO_START_MS) {
      this.resources.shed('waited_too_long');
      this.#end(tooBusy('The request found no room on the server for 30 s.', 5));
    } else if (
      this.#slots.some(({ size, takenAt }) => now - takenAt > MAX_HOLD_MS && size.queue.keepsOthersWaiting(this.client))
    ) {
      this.resources.shed('evicted');
      const cause = 'The request ran for over 10 s while others waited for its room, and was stopped.';
      // RATE_LIMITED promises that nothing was applied.
      this.#end(
        this.#mutation
          ? new Refusal('UNAVAILABLE', `${cause} Try again, with the same idempotency keys.`)
          : tooBusy(cause, 5),
      );
    }
  }

  #allBytes(): number {
    return this.#bytes + this.budget.bytes;
  }

  #hasRoom(): boolean {
    return this.#allBytes() <= (this.#slots.at(-1)?.size.maxBytes ?? -1);
  }

  #pause(): Promise<void> {
    return new Promise((resume) => {
      if (this.#ended) return;
      this.#paused.push(resume);
      this.#queueUp();
    });
  }

  /** Asks for what the paused work needs next: a slot of the next size, or else a turn. */
  #queueUp(): void {
    if (this.#leaveQueue || this.#ended || this.#paused.length === 0) return;
    if (this.#hasRoom()) {
      this.#leaveQueue = this.resources.turns.request(this);
      return;
    }
    const size = this.#nextSize();
    const leave = size.queue.enqueue(this.client, {
      granted: (slot) => {
        const outgrown = this.#slots.splice(1);
        this.#slots.push({ size, slot, takenAt: performance.now() });
        this.#leaveQueue = undefined;
        this.#queueUp();
        for (const each of outgrown) each.slot.release();
      },
      refused: (error) => this.#end(error),
    });
    if (this.#slots.at(-1)?.size !== size) this.#leaveQueue = leave;
  }

  /** A request that will probably be large does not take a medium slot to wait in, which others could use. */
  #nextSize(): Size {
    const {
      sizes: [small, medium, large],
      largeClients,
    } = this.resources;
    if (this.#slots.length === 0) return small;
    if (this.#allBytes() > medium.maxBytes) largeClients.add(this.client);
    return largeClients.has(this.client) ? large : medium;
  }

  async #inSlot<Result>(queue: FairQueue, command: () => Promise<Result>): Promise<Result> {
    const slot = await new Promise<Slot>((granted, refused) => {
      if (this.#ended) return refused(this.#ended);
      let leave: (() => void) | undefined = undefined;
      const cancel = (reason: Error): void => {
        this.#commands.delete(cancel);
        leave?.();
        refused(reason);
      };
      this.#commands.add(cancel);
      leave = queue.enqueue(this.client, {
        granted: (given) => (this.#commands.delete(cancel), granted(given)),
        refused: cancel,
      });
    });
    try {
      return await command();
    } catch (error) {
      this.resources.noteFailure(error);
      throw error;
    } finally {
      slot.release();
    }
  }

  /** For waits inside a database call, whose callers may have something to clean up. */
  #unlessEnded(wait: Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      this.#commands.add(reject);
      void wait.then(() => (this.#commands.delete(reject), resolve()));
    });
  }

  #end(reason: Error): void {
    if (this.#ended) return;
    this.#ended = reason;
    this.#fail?.(reason);
    this.#leaveQueue?.();
    [this.#paused, this.#whenSettled] = [[], []];
    for (const cancel of [...this.#commands]) cancel(reason);
    this.resources.deadlines.delete(this);
    if (reason === FINISHED && !this.isSmall && this.#allBytes() <= this.resources.sizes[1].maxBytes)
      this.resources.largeClients.delete(this.client);
    const release = (): void => this.#slots.splice(0).forEach(({ slot }) => slot.release());
    // An answer gets into the outbox first, since that has a say in who is next.
    if (reason === FINISHED) afterMicrotasks(release);
    else release();
  }
}

/** Ends what a request left running, such as the rest of a list in which one item failed. */
const FINISHED = new ClientGone();
