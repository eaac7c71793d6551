// Joins GraphiQL to the runs of its tabs.
import type { TabsState } from '@graphiql/react';
import type { GraphiQLProps } from 'graphiql';
import { getOperationAST, type OperationDefinitionNode, OperationTypeNode, parse } from 'graphql';
import type { Guide } from './guide.ts';
import { HEADERS_ADVICE, headersProblem } from './headers.ts';
import { type Run, Runs } from './runs.ts';
import type { Tab } from './tabs.ts';
import type { Answer, Step } from './tour.ts';
import { failure, post, type Request, subscribe } from './transport.ts';

type Headers = Record<string, string>;

interface Observer {
  next(answer: Answer): void;
  complete(): void;
}

const COMPLAINT = /^\{\s*"errors": \[\s*\{\s*"message": "Request not sent\. (Variables|Request headers) (are [^"]+)"/;

export class Session {
  readonly runs = new Runs();
  /** The tab whose run GraphiQL was given last. */
  observedTabId: string | undefined;
  #tabs: TabsState;

  constructor(
    tabs: TabsState,
    readonly guide: Guide | undefined,
  ) {
    this.#tabs = tabs;
  }

  onTabChange(tabs: TabsState): void {
    this.#tabs = tabs;
    this.runs.keepOnly(tabs.tabs.map(({ id }) => id));
  }

  readonly fetcher = (async (request: Request, options: { headers?: Headers } = {}) => {
    const { headers = {} } = options;
    // Only a tab's operation comes with this key. The other request is GraphiQL's own, for the schema.
    if ('documentAST' in options) return this.#observe(this.#send(request, headers));
    const problem = headersProblem(headers);
    return problem ? failure(problem) : post(request, { headers });
  }) as GraphiQLProps['fetcher'];

  /** GraphiQL does not call the fetcher if the variables or headers are no JSON, but writes its complaint as the answer. */
  adoptComplaint(tab: Tab): void {
    const [, pane, fault] = COMPLAINT.exec(tab.response ?? '') ?? [];
    if (!pane) return;
    const run = this.#startRun(tab, this.guide?.stepIn(tab));
    run.refuse(pane === 'Variables' ? `The variables ${fault}` : `The headers ${fault} ${HEADERS_ADVICE}`);
  }

  #startRun(tab: Tab, step: Step | undefined): Run {
    const run = this.runs.start(tab.id);
    if (step) this.guide?.follow(step, run);
    return run;
  }

  get #activeTab(): Tab {
    return this.#tabs.tabs[this.#tabs.activeTabIndex] as Tab;
  }

  #send(given: Request, headers: Headers): Run {
    const operation = operationOf(given);
    const request = { ...given, operationName: operation ? operation.name?.value : given.operationName };
    const step = this.guide?.stepIn(this.#activeTab, operation && (operation.name?.value ?? ''));
    const run = this.#startRun(this.#activeTab, step);

    const objection = (step && this.guide?.objection(step)) ?? headersProblem(headers);
    if (objection) {
      run.refuse(objection);
      return run;
    }
    const options = { headers, signal: run.signal };
    const ending =
      operation?.operation === OperationTypeNode.SUBSCRIPTION
        ? subscribe(request, options, (event) => run.receive(event)).then(() => undefined)
        : post(request, options);
    ending.then(
      (answer) => run.end(answer),
      (error) => run.fail(error),
    );
    return run;
  }

  /** Lets GraphiQL's spinner and stop button follow a run, for as long as its tab stays open. */
  #observe(run: Run): { subscribe(observer: Observer): { unsubscribe(): void } } {
    const tabId = this.#activeTab.id;
    this.observedTabId = tabId;
    return {
      subscribe: (observer) => {
        const report = (): void => {
          if (run.state === 'live' && run.answer && this.#activeTab.id === tabId) observer.next(run.answer);
          if (run.isOver) observer.complete();
        };
        run.addEventListener('change', report);
        // GraphiQL would miss an end that came before `subscribe` returned.
        queueMicrotask(report);
        return {
          unsubscribe: () => {
            run.removeEventListener('change', report);
            // GraphiQL unsubscribes at its stop button, and also just before it changes tabs.
            const before = this.#tabs;
            queueMicrotask(() => {
              if (this.#tabs === before && this.#activeTab.id === tabId) run.stop();
            });
          },
        };
      },
    };
  }
}

/** For a moment after a change of tab, GraphiQL still gives the name of the last tab's operation. */
function operationOf({ query, operationName }: Request): OperationDefinitionNode | undefined {
  try {
    const document = parse(query);
    return getOperationAST(document) ?? getOperationAST(document, operationName) ?? undefined;
  } catch {
    // The server says what is wrong with it.
    return undefined;
  }
}
