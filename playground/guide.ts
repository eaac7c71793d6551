// Leads one visitor through the tour: it sees each answer, and plays the gameserver while they watch.
import {
  advance,
  type Answer,
  type Progress,
  START,
  type Step,
  stepBefore,
  type Tour,
  variablesFor,
  wentAsPlanned,
} from './tour.ts';
import { bearer, failure, post } from './transport.ts';

const MOVE_MS = 1200;

export class Guide {
  progress: Progress = START;
  /** The last step that was sent, if it went wrong. */
  setback: { step: Step; advice: string } | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly tour: Tour,
    readonly tokens: Record<string, string>,
  ) {}

  listen = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  stepNamed(name: string | null | undefined): Step | undefined {
    return this.tour.steps.find((step) => step.name === name);
  }

  headersOf(caller: string): string {
    return JSON.stringify(bearer(this.tokens[caller]), null, 2);
  }

  /** What to show instead of sending a step that comes too early. */
  objection(step: Step): Answer | undefined {
    const before = stepBefore(this.tour, step, this.progress);
    return before && failure(`Run step ${before.number} first: ${before.title}.`);
  }

  record(step: Step, answer: Answer): void {
    this.setback = wentAsPlanned(step, answer) ? undefined : { step, advice: adviceOn(answer) };
    if (!this.setback) this.progress = advance(this.tour, step, answer, this.progress);
    for (const listener of this.#listeners) listener();
  }

  /** GraphiQL ends a subscription when its tab is left, so the visitor cannot make the moves from another. */
  async playMoves(watching: AbortSignal): Promise<Answer | undefined> {
    for (const move of this.tour.moves) {
      await new Promise((resolve) => setTimeout(resolve, MOVE_MS));
      if (watching.aborted) return;
      const answer = await post(
        { query: move.query, operationName: move.name, variables: variablesFor(move, this.progress) },
        bearer(this.tokens.gameserver),
      );
      if (answer.errors) return answer;
    }
  }
}

function adviceOn({ errors }: Answer): string {
  return errors?.[0]?.extensions?.code === 'UNAUTHENTICATED'
    ? 'This token does not work here. Open the link that the server printed last.'
    : 'That went another way: see the answer. Reloading the page starts the tour afresh.';
}
