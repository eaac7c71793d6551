import { execute, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { Audience, Viewer } from '../../users/viewer.ts';
import { type Api, EXECUTION_OPTIONS } from '../api.ts';
import { type Context, createContext } from '../graphql/context.ts';
import { codesOf, publicErrors } from '../graphql/errors.ts';

export interface Operation extends Pick<ExecutionArgs, 'schema' | 'document' | 'operationName' | 'variableValues'> {
  requestId: string;
}

export interface Answer {
  json: string;
  codes: string[];
}

export function toAnswer(
  api: Api,
  { requestId }: Operation,
  { data, errors }: { data?: ExecutionResult['data']; errors?: readonly unknown[] },
): Answer {
  const told = errors && publicErrors(errors, { log: api.db.log, requestId });
  return { json: JSON.stringify({ errors: told, data }), codes: codesOf(told) };
}

export async function answer(
  api: Api,
  operation: Operation,
  contextValue: Context,
  rootValue?: object,
): Promise<Answer> {
  const result = await execute({ ...operation, contextValue, rootValue, options: EXECUTION_OPTIONS });
  const { refusal } = contextValue.budget;
  return toAnswer(api, operation, refusal ? { data: null, errors: [refusal] } : result);
}

interface SharedAnswer extends Answer {
  /** The addresses that the resolvers tested the caller against. */
  tested: Set<string>;
}

const answersByEvent = new WeakMap<object, Map<string, Promise<SharedAnswer>>>();

/**
 * Answers one event once for all subscribers with the same request and roles. It runs as nobody in particular, and
 * notes whom the resolvers ask about, such as the match's player. Only those users need an answer of their own.
 */
export async function sharedAnswer(
  api: Api,
  operation: Operation,
  requestKey: string,
  event: object,
  viewer: Viewer | null,
): Promise<Answer> {
  const roles = viewer?.roles ?? [];
  const answers = answersByEvent.get(event) ?? new Map<string, Promise<SharedAnswer>>();
  answersByEvent.set(event, answers);

  function answerAs(address: string | undefined): Promise<SharedAnswer> {
    const key = `${requestKey} ${roles.join()} ${address}`;
    let pending = answers.get(key);
    if (!pending) {
      const tested = new Set<string>();
      const audience: Audience = { roles, is: (other) => (tested.add(other), other === address) };
      pending = answer(api, operation, createContext(api, null, audience), event).then((shared) => {
        // It lasts for this round of subscribers only: a later one must see what else has changed since.
        setImmediate(() => answers.delete(key));
        return { ...shared, tested };
      });
      answers.set(key, pending);
    }
    return pending;
  }

  const common = await answerAs(undefined);
  return viewer && common.tested.has(viewer.address) ? answerAs(viewer.address) : common;
}
