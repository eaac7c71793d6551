// GraphiQL has one request at a time, and writes its answer into whichever tab is open. Here each tab has its own.
import type { Answer } from './tour.ts';
import { ConnectionError, failure } from './transport.ts';

export type RunState = 'waiting' | 'live' | 'ended' | 'stopped' | 'disconnected' | 'notSent';

/** One sending of a tab's operation. It dispatches `change` at each answer, and when it is over. */
export class Run extends EventTarget {
  state: RunState = 'waiting';
  /** The latest one. */
  answer: Answer | undefined;
  /** How many events a subscription has had. */
  events = 0;
  readonly #controller = new AbortController();
  /** Aborted when the run is over, in whatever way. */
  readonly signal = this.#controller.signal;

  get isOver(): boolean {
    return this.signal.aborted;
  }

  receive(event: Answer): void {
    if (this.isOver) return;
    if (event.data) this.events++;
    this.#change('live', event);
  }

  end(answer?: Answer): void {
    this.#finish('ended', answer);
  }

  stop(): void {
    this.#finish('stopped');
  }

  refuse(reason: string): void {
    this.#finish('notSent', failure(`Request not sent. ${reason}`));
  }

  fail(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    this.#finish(error instanceof ConnectionError ? 'disconnected' : 'ended', failure(message));
  }

  #finish(state: RunState, answer?: Answer): void {
    if (this.isOver) return;
    this.#controller.abort();
    this.#change(state, answer);
  }

  #change(state: RunState, answer = this.answer): void {
    this.state = state;
    this.answer = answer;
    this.dispatchEvent(new Event('change'));
  }
}

/** The latest run of each tab, by the tab's id. `listen` and `version` are for React's `useSyncExternalStore`. */
export class Runs {
  readonly #byTab = new Map<string, Run>();
  readonly #listeners = new Set<() => void>();
  #version = 0;

  listen = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  version = (): number => this.#version;

  of(tabId: string): Run | undefined {
    return this.#byTab.get(tabId);
  }

  start(tabId: string): Run {
    this.of(tabId)?.stop();
    const run = new Run();
    this.#byTab.set(tabId, run);
    run.addEventListener('change', () => this.#notify());
    this.#notify();
    return run;
  }

  /** Stops and forgets the runs of tabs that were closed. */
  keepOnly(tabIds: string[]): void {
    for (const [tabId, run] of this.#byTab) {
      if (tabIds.includes(tabId)) continue;
      run.stop();
      this.#byTab.delete(tabId);
    }
  }

  #notify(): void {
    this.#version++;
    for (const listener of this.#listeners) listener();
  }
}
