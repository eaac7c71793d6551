// Hands out a few slots among many clients. The next goes to the client who has held slots for the least time since it
// began to wait (start-time fair queuing), so a client with little to do hardly waits, whatever the others have queued.
import type { Client } from './client.ts';

/** A client who comes from idleness is this far ahead of those who have been busy, which sees an ordinary request through. */
const HEAD_START_MS = 10;
/** For each idle millisecond, this much use is forgiven. */
const FORGIVEN = 0.02;
/** Accounts that differ by less count as equal, which spares a search through all of them. */
const EQUAL_MS = 1;
/** How much the newest use counts in a client's usual time. */
const NEWEST_WEIGHT = 0.25;
const MAX_REST_MS = 2000;

export interface QueueRules {
  slots: number;
  slotsPerClient: number;
  /** Holds a client back. Call `wake` when its answer may have changed. */
  mayStart?: (client: Client) => boolean;
  /**
   * Clients who usually hold a slot for over `ms` share `slots`, and those who have not held one yet twice as many. After
   * each use that long, the slow ones rest for `rest()` times as long.
   */
  slow?: { ms: number; slots: number; rest: () => number };
}

export interface Waiter {
  granted(slot: Slot): void;
  refused(error: Error): void;
}

export interface Slot {
  /** `usedMs` is what the client is charged: by default, the time since it was granted. */
  release(usedMs?: number): void;
}

type Pace = 'quick' | 'slow' | 'unknown';

/**
 * It is emptied when its waiter leaves. A busy `Set` leaves old copies of itself behind until V8's next full collection, and
 * those would keep every request in memory for that long.
 */
interface Place {
  waiter: Waiter | undefined;
}

interface Account {
  client: Client;
  /** Its use so far, on the queue's own clock. */
  usedMs: number;
  /** How long it usually holds a slot. Unknown until it has given one back. */
  usualMs: number | undefined;
  releasedAt: number;
  holding: number;
  waiters: Set<Place>;
}

export class FairQueue {
  holding = 0;
  waiting = 0;
  readonly #accounts = new WeakMap<Client, Account>();
  /** The accounts that have waiters, longest unserved first. */
  readonly #backlog = new Set<Account>();
  /** The use of the account that was served last. A newcomer starts just ahead of it, so nobody can save up. */
  #clockMs = 0;
  readonly #holdingByPace: Record<Pace, number> = { quick: 0, slow: 0, unknown: 0 };
  #resting: NodeJS.Timeout | undefined;

  constructor(private readonly rules: QueueRules) {}

  /** The slot may be granted before this returns. The returned function leaves the queue, if it has not been. */
  enqueue(client: Client, waiter: Waiter): () => void {
    const account = this.#accountOf(client);
    if (account.waiters.size === 0) {
      const idleMs = account.holding === 0 ? performance.now() - account.releasedAt : 0;
      account.usedMs = Math.max(account.usedMs - FORGIVEN * idleMs, this.#clockMs - HEAD_START_MS);
    }
    const place: Place = { waiter };
    account.waiters.add(place);
    this.#backlog.add(account);
    this.waiting++;
    // All others who could start have done so.
    if (this.#mayStart(account)) this.#grant(account);
    return () => void this.#remove(account, place);
  }

  take(client: Client): Promise<Slot> {
    return new Promise((granted, refused) => this.enqueue(client, { granted, refused }));
  }

  waitingOf(client: Client): number {
    return this.#accounts.get(client)?.waiters.size ?? 0;
  }

  /** Whether a client other than this one waits for a slot, and holds none. */
  keepsOthersWaiting(client: Client): boolean {
    for (const other of this.#backlog)
      if (other.client !== client && other.holding === 0 && (this.rules.mayStart?.(other.client) ?? true)) return true;
    return false;
  }

  refuseWaiting(error: Error): void {
    for (const account of [...this.#backlog]) {
      for (const place of [...account.waiters]) this.#remove(account, place)?.refused(error);
    }
  }

  wake(): void {
    while (this.holding < this.rules.slots) {
      let next: Account | undefined;
      for (const account of this.#backlog) {
        if ((next && account.usedMs >= next.usedMs) || !this.#mayStart(account)) continue;
        next = account;
        if (account.usedMs <= this.#clockMs - HEAD_START_MS + EQUAL_MS) break;
      }
      if (!next) return;
      this.#grant(next);
    }
  }

  #accountOf(client: Client): Account {
    let account = this.#accounts.get(client);
    if (!account)
      this.#accounts.set(
        client,
        (account = {
          client,
          usedMs: -HEAD_START_MS,
          usualMs: undefined,
          releasedAt: 0,
          holding: 0,
          waiters: new Set(),
        }),
      );
    return account;
  }

  #mayStart(account: Account): boolean {
    const { slots, slotsPerClient, slow, mayStart } = this.rules;
    // Half of the slots are kept for clients who hold none.
    if (this.holding >= (account.holding > 0 ? slots / 2 : slots) || account.holding >= slotsPerClient) return false;
    const pace = this.#paceOf(account);
    if (slow && pace === 'slow' && (this.#resting || this.#holdingByPace.slow >= slow.slots)) return false;
    if (slow && pace === 'unknown' && this.#holdingByPace.unknown >= 2 * slow.slots) return false;
    return mayStart?.(account.client) ?? true;
  }

  #paceOf({ usualMs }: Account): Pace {
    if (usualMs === undefined) return 'unknown';
    return usualMs > (this.rules.slow?.ms ?? Infinity) ? 'slow' : 'quick';
  }

  /** Returns the waiter, unless it has left before. */
  #remove(account: Account, place: Place): Waiter | undefined {
    const { waiter } = place;
    if (!account.waiters.delete(place)) return undefined;
    place.waiter = undefined;
    this.waiting--;
    if (account.waiters.size === 0) this.#backlog.delete(account);
    return waiter;
  }

  #grant(account: Account): void {
    const [place] = account.waiters;
    const waiter = place && this.#remove(account, place);
    if (!waiter) return;
    if (this.#backlog.delete(account)) this.#backlog.add(account);
    const { slow } = this.rules;
    const pace = this.#paceOf(account);
    const grantedAt = performance.now();
    this.#clockMs = Math.max(this.#clockMs, account.usedMs);
    this.holding++;
    account.holding++;
    this.#holdingByPace[pace]++;

    waiter.granted({
      release: (usedMs = performance.now() - grantedAt) => {
        this.holding--;
        account.holding--;
        this.#holdingByPace[pace]--;
        account.usedMs += usedMs;
        account.usualMs = NEWEST_WEIGHT * usedMs + (1 - NEWEST_WEIGHT) * (account.usualMs ?? 0);
        account.releasedAt = performance.now();
        if (slow && usedMs > slow.ms) this.#rest(usedMs * slow.rest());
        // With nobody left to compete, what was used is forgotten.
        if (this.holding === 0 && this.waiting === 0) this.#clockMs = Math.max(this.#clockMs, account.usedMs);
        this.wake();
      },
    });
  }

  #rest(ms: number): void {
    if (ms === 0 || this.#resting) return;
    this.#resting = setTimeout(
      () => {
        this.#resting = undefined;
        this.wake();
      },
      Math.min(ms, MAX_REST_MS),
    );
  }
}
