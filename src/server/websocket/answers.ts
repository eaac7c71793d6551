import { execute, type ExecutionArgs, type ExecutionResult } from 'graphql';
import { type Api, EXECUTION_OPTIONS } from '../api.ts';
import type { Context } from '../graphql/context.ts';
import { codesOf, publicErrors } from '../graphql/errors.ts';
import { type Json, serialize } from '../graphql/serialize.ts';

export interface Operation extends Pick<ExecutionArgs, 'schema' | 'document' | 'operationName' | 'variableValues'> {
  requestId: string;
  /** An estimate of the memory of its query. */
  queryBytes: number;
}

export interface Answer {
  json: Json;
  codes: string[];
}

export function failedAnswer(api: Api, { requestId }: Operation, failures: readonly unknown[]): Answer {
  const errors = publicErrors(failures, { log: api.db.log, requestId });
  return { json: JSON.stringify({ errors }), codes: codesOf(errors) };
}

/** Runs inside the context's ticket. */
export async function answer(
  api: Api,
  operation: Operation,
  contextValue: Context,
  rootValue?: object,
): Promise<Answer> {
  const { ticket, budget } = contextValue;
  await ticket.proceed(operation.queryBytes);
  const executed: ExecutionResult = await execute({
    ...operation,
    contextValue,
    rootValue,
    options: EXECUTION_OPTIONS,
  });
  const failures = budget.refusal ? [budget.refusal] : executed.errors;
  const errors = failures && publicErrors(failures, { log: api.db.log, requestId: operation.requestId });
  return {
    json: await serialize({ errors, data: budget.refusal ? null : executed.data }, ticket),
    codes: codesOf(errors),
  };
}

/** The protocol's message for one answer. Its large parts are not copied. */
export function nextMessage(id: string, { json }: Answer): Json {
  const start = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  return typeof json === 'string' ? `${start}${json}}` : [Buffer.from(start), ...json, Buffer.from('}')];
}
