import type { GraphiQLProps } from 'graphiql';
import { getOperationAST, type OperationDefinitionNode, OperationTypeNode, parse } from 'graphql';
import type { Guide } from './guide.ts';
import { type Observer, post, type Request, subscribe } from './transport.ts';

type Fetcher = GraphiQLProps['fetcher'];

/** Sends a subscription over a socket, and all else over HTTP. */
export function createFetcher(guide: Guide | undefined): Fetcher {
  async function send(given: Request, { headers }: { headers?: Record<string, string> } = {}): Promise<unknown> {
    const operation = operationOf(given);
    const request = { ...given, operationName: operation ? operation.name?.value : given.operationName };
    const step = guide?.stepNamed(request.operationName);
    const objection = step && guide?.objection(step);
    if (objection) return objection;

    if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
      const answer = await post(request, headers);
      if (step) guide?.record(step, answer);
      return answer;
    }

    function watch(observer: Observer): { unsubscribe(): void } {
      const watching = new AbortController();
      let moves: Promise<void> | undefined;
      const stop = subscribe(request, headers, {
        ...observer,
        next(answer) {
          observer.next(answer);
          if (!guide || !step || answer.errors) return;
          guide.record(step, answer);
          moves ??= guide.playMoves(watching.signal).then((refused) => refused && observer.next(refused));
        },
        complete() {
          watching.abort();
          observer.complete();
        },
      });
      watching.signal.addEventListener('abort', stop);
      return { unsubscribe: () => watching.abort() };
    }
    return { subscribe: watch };
  }
  return send as Fetcher;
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
