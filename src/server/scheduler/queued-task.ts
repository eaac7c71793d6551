// The task of anyone but a gameserver. It pauses whenever it needs time or memory that it has not been granted.
import { AnswerBudget } from '../../common/answer-budget.ts';
import { afterMicrotasks } from '../../common/microtasks.ts';
import { Refusal } from '../../common/refusal.ts';
import type { Client } from './client.ts';
import type { FairQueue, Slot } from './fair-queue.ts';
import { ClientGone, tooBusy } from './rejections.ts';
import type { Resources, Size } from './resources.ts';
import type { Task } from './task.ts';
import type { Runnable } from './time-slices.ts';

const MAX_WAIT_TO_START_MS = 30_000;
/** A request may keep a slot for this long while other clients wait for one. */
const MAX_HOLD_MS = 10_000;

export class QueuedTask implements Task, Runnable {
  readonly budget = new AnswerBudget();
  /** An estimate of the memory that it has taken, apart from the text that the budget counts. */
  #bytes = 0;
  /** The largest last. */
  readonly #slots: { size: Size; slot: Slot; takenAt: number }[] = [];
  /** Work that waits for a time slice. The newest goes first, so that a branch of the answer is finished before the next. */
  #paused: (() => void)[] = [];
  #whenSettled: (() => void)[] = [];
  /** Set while it waits for a time slice or a slot, or has a time slice. It leaves that queue. */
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

  get isSmall(): boolean {
    return this.#allBytes() <= this.resources.sizes[0].maxBytes;
  }

  get hasEnded(): boolean {
    return this.#ended !== undefined;
  }

  /** Starts the work in its first time slice. If the task ends first, this throws the reason, and the work is never resumed. */
  run<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#ended) return Promise.reject(this.#ended);
    this.resources.deadlines.add(this);
    return new Promise<Result>((resolve, reject) => {
      this.#fail = reject;
      this.#pause().then(work).then(resolve, reject);
    }).finally(() => {
      this.#end(FINISHED);
      // What its client sent next must not run before a mutation that is still under way.
      return this.#mutation?.catch(() => undefined);
    });
  }

  /** Its client has gone. */
  abandon(): void {
    if (this.#ended) return;
    this.resources.countRejection('client_gone');
    this.#end(new ClientGone());
  }

  charge(bytes: number): void {
    this.#bytes += bytes;
  }

  proceed(bytes = 0): Promise<void> | undefined {
    this.#bytes += bytes;
    const mayGoOn = this.resources.slices.hasTimeLeft(this) && this.#hasRoom();
    return mayGoOn && !this.#ended ? undefined : this.#pause();
  }

  later(): Promise<void> {
    return this.#pause();
  }

  async read<Result>(command: () => Promise<Result>): Promise<Result> {
    if (!this.#hasRoom()) await this.#unlessEnded(this.#pause());
    const result = await this.#inSlot(this.resources.reads, command);
    await this.#unlessEnded(this.#pause());
    return result;
  }

  write<Result>(mutation: () => Promise<Result>): Promise<Result> {
    return this.#inSlot(this.resources.writes, async () => {
      await this.#unlessEnded(this.resources.slices.next(this.client));
      return (this.#mutation = mutation());
    });
  }

  heavyWork<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#inSlot(this.resources.heavyWork, work);
  }

  whenSettled(callback: () => void): void {
    afterMicrotasks(() => (this.#paused.length > 0 ? this.#whenSettled.push(callback) : callback()));
  }

  beginSlice(): void {
    this.resume();
  }

  resume(): boolean {
    const next = this.#hasRoom() ? this.#paused.pop() : undefined;
    next?.();
    return next !== undefined;
  }

  endSlice(): void {
    this.#leaveQueue = undefined;
    if (this.#paused.length === 0) for (const callback of this.#whenSettled.splice(0)) callback();
    this.#queueUp();
  }

  checkDeadlines(): void {
    const now = performance.now();
    if (this.#slots.length === 0 && now - this.#madeAt > MAX_WAIT_TO_START_MS) {
      this.resources.countRejection('waited_too_long');
      this.#end(tooBusy('The request found no room on the server for 30 s.', 5));
    } else if (
      this.#slots.some(({ size, takenAt }) => now - takenAt > MAX_HOLD_MS && size.queue.keepsOthersWaiting(this.client))
    ) {
      this.resources.countRejection('evicted');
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

  /** Asks for what the paused work needs next: a slot of the next size, or else a time slice. */
  #queueUp(): void {
    if (this.#leaveQueue || this.#ended || this.#paused.length === 0) return;
    if (this.#hasRoom()) {
      this.#leaveQueue = this.resources.slices.request(this);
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
    // These lead to the answer, which must not stay in memory for as long as the task may.
    [this.#fail, this.#leaveQueue] = [undefined, undefined];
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
