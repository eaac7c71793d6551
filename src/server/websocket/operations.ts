import { setTimeout as sleep } from 'node:timers/promises';
import { createSourceEventStream, getOperationAST, getVariableValues, GraphQLError, OperationTypeNode } from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { fingerprint } from '../../common/fingerprint.ts';
import { Refusal } from '../../common/refusal.ts';
import { isOutage } from '../../db/errors.ts';
import { authenticate } from '../../users/viewer.ts';
import { type Api, EXECUTION_OPTIONS } from '../api.ts';
import { createContext } from '../graphql/context.ts';
import { InvalidDocument } from '../graphql/documents.ts';
import { codesOf, publicErrors } from '../graphql/errors.ts';
import { checkCost } from '../limits/cost.ts';
import { startRecord } from '../telemetry.ts';
import { type Answer, answer, type Operation, sharedAnswer, toAnswer } from './answers.ts';
import type { Connection } from './connection.ts';

const RETRY_MS = 250;

/** An operation that has been let in. `run` sends its answers, and settles after the last. */
export interface Admitted extends Operation {
  run(): Promise<void>;
  stop(): void;
}

/** Applies the same checks as HTTP does. It answers errors if the operation is refused. */
export async function admitOperation(
  api: Api,
  connection: Connection,
  id: string,
  payload: SubscribePayload,
): Promise<Admitted | GraphQLError[]> {
  const record = startRecord('websocket');
  const { requestId } = record;
  let place: AbortController | undefined;
  try {
    const { signal } = (place = connection.begin());
    const viewer = await api.admit(connection.authorization, connection.client);
    record.user = viewer?.address;
    const document = api.documents.prepare(payload.query);
    const definition = getOperationAST(document, payload.operationName);
    if (!definition)
      throw new Refusal('OPERATION_RESOLUTION_FAILURE', 'operationName must name one operation of the query.');
    Object.assign(record, { type: definition.operation, operation: definition.name?.value });
    checkCost(api.costs, document, definition, payload.variables);
    const variables = getVariableValues(api.schema, definition.variableDefinitions ?? [], payload.variables ?? {}, {
      maxErrors: EXECUTION_OPTIONS.maxCoercionErrors,
    });
    if (variables.errors) throw new InvalidDocument([...variables.errors]);

    const operation = {
      schema: api.schema,
      document,
      operationName: payload.operationName,
      variableValues: payload.variables,
      requestId,
    };
    const push = async ({ json }: Answer): Promise<void> =>
      signal.aborted ? undefined : connection.send(`{"id":${JSON.stringify(id)},"type":"next","payload":${json}}`);
    const finish = (result: Answer): Promise<void> => {
      api.telemetry.finish({ ...record, codes: result.codes });
      return push(result);
    };

    const request = (): Promise<void> =>
      connection.inTurn(async () => {
        if (signal.aborted) return;
        // It may have waited long for its turn, so the token is checked again.
        const result = await authenticate(api.db, connection.authorization).then(
          (caller) => answer(api, operation, createContext(api, caller)),
          (error: unknown) => toAnswer(api, operation, { errors: [error] }),
        );
        await finish(result);
      });

    const subscription = async (): Promise<void> => {
      const events = await createSourceEventStream({ ...operation, contextValue: createContext(api, viewer) });
      if (!(Symbol.asyncIterator in events)) return finish(toAnswer(api, operation, events));
      api.telemetry.finish(record);
      const key = fingerprint([payload.query, payload.operationName, JSON.stringify(variables.coerced)]);
      await follow(events as AsyncIterableIterator<object>, signal, (event) =>
        connection.inTurn(async () => {
          const result = await answerEvent(api, connection, operation, key, event);
          if (result) await push(result);
          return result !== undefined;
        }),
      );
    };

    const taken = place;
    const work = definition.operation === OperationTypeNode.SUBSCRIPTION ? subscription : request;
    return { ...operation, run: () => work().finally(() => connection.end(taken)), stop: () => taken.abort() };
  } catch (error) {
    if (place) connection.end(place);
    const errors = publicErrors([error], { log: api.db.log, requestId });
    api.telemetry.finish({ ...record, codes: codesOf(errors) });
    return errors.map(({ message, extensions }) => new GraphQLError(message, { extensions }));
  }
}

/** Asks for the next event only when the last is delivered. `deliver` says false if it must be tried again. */
async function follow(
  events: AsyncIterableIterator<object>,
  signal: AbortSignal,
  deliver: (event: object) => Promise<boolean>,
): Promise<void> {
  const leave = (): void => void events.return?.();
  signal.addEventListener('abort', leave);
  try {
    if (signal.aborted) return;
    for await (const event of events) while (!signal.aborted && !(await deliver(event))) await sleep(RETRY_MS);
  } finally {
    leave();
  }
}

/** Answers nothing while the database is away. A subscriber whose token has ended goes on as a guest. */
async function answerEvent(
  api: Api,
  connection: Connection,
  operation: Operation,
  key: string,
  event: object,
): Promise<Answer | undefined> {
  let viewer = null;
  try {
    viewer = await authenticate(api.db, connection.authorization);
  } catch (error) {
    if (isOutage(error)) return undefined;
    if (!(error instanceof Refusal)) throw error;
  }
  const result = await sharedAnswer(api, operation, key, event, viewer);
  return result.codes.includes('UNAVAILABLE') ? undefined : result;
}
