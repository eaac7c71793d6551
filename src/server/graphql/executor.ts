// The one way from a request to its answer: for HTTP, for a WebSocket's queries and mutations, and for each event of a
// subscription. Apollo Server reads the request's parameters, chooses the operation, runs it and picks the status. An operation
// that has come before is run from its plan instead, which is faster.
import {
  ApolloServer,
  type ApolloServerPlugin,
  type GraphQLRequestContext,
  type GraphQLRequestListener,
  HeaderMap,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { type GraphQLSchema, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '../../common/refusal.ts';
import type { CostTable } from '../limits/cost-table.ts';
import type { RequestRecord } from '../telemetry.ts';
import type { RequestContext } from './context.ts';
import type { Documents, Prepared } from './documents.ts';
import { codesOf, publicErrors } from './errors.ts';
import { checkOperation, MAX_VARIABLE_ERRORS } from './operation.ts';
import { Plans } from './plans/plans.ts';
import type { PlanResult } from './plans/run.ts';
import { type Json, serialize, serializeText } from './serialize.ts';

/** A WebSocket's payload has the form of a POST's body. */
export interface GraphqlRequest {
  method: string;
  /** The URL's query string, for a GET. */
  search?: string;
  body?: unknown;
}

export interface Answer {
  json: Json;
  /** Those of its errors. */
  codes: string[];
  /** For HTTP. With 405, `allow` lists the methods that would do. */
  status?: number;
  allow?: string | undefined;
}

/** What the plugin is given for one request, and where it leaves the result. */
interface Execution {
  record: RequestRecord;
  prepared: Prepared | undefined;
  /** From a plan. */
  planned?: PlanResult;
  /** From `graphql`, or from Apollo Server's own checks. */
  result?: { errors: readonly unknown[] | undefined; data: unknown };
}

type ApolloContext = RequestContext & { execution: Execution };

export class Executor {
  readonly #apollo: ApolloServer<ApolloContext>;

  constructor(
    schema: GraphQLSchema,
    private readonly documents: Documents,
    costs: CostTable,
    private readonly log: Logger,
  ) {
    this.#apollo = new ApolloServer<ApolloContext>({
      schema,
      logger: log,
      introspection: true,
      // No cookie is ever read, so there is no request to forge.
      csrfPrevention: false,
      persistedQueries: false,
      includeStacktraceInErrorResponses: false,
      stopOnTerminationSignals: false,
      executionOptions: { maxCoercionErrors: MAX_VARIABLE_ERRORS },
      // `Documents` is the cache, since a query's size must be checked before it is parsed and before it is validated.
      documentStore: null,
      plugins: [
        limitsAndPlans(costs, new Plans(schema)),
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
    });
  }

  start(): Promise<void> {
    return this.#apollo.start();
  }

  stop(): Promise<void> {
    return this.#apollo.stop();
  }

  /** Runs inside the context's task. It throws for a query that is too large or not valid. */
  async answer(context: RequestContext, request: GraphqlRequest, record: RequestRecord): Promise<Answer> {
    const { task } = context;
    const { method, search = '', body } = request;
    const query =
      method === 'POST' ? (body as { query?: unknown } | null)?.query : new URLSearchParams(search).get('query');
    // Apollo refuses a request that has no query.
    const prepared =
      typeof query === 'string' && query !== ''
        ? await this.documents.prepare(query, (bytes) => task.proceed(bytes))
        : undefined;
    await task.proceed(prepared?.introspectionBytes);

    const execution: Execution = { record, prepared };
    const response = await this.#apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, search, body, headers: new HeaderMap() },
      context: () => Promise.resolve(Object.assign(context, { execution })),
    });
    if (response.body.kind !== 'complete') throw new Error('Apollo Server answered in parts.');
    const [status, allow, { planned, result }] = [response.status ?? 200, response.headers.get('allow'), execution];
    if (!result) {
      // Apollo refused the request before its plugins ran.
      const codes = [status < 500 ? 'BAD_REQUEST' : 'INTERNAL_SERVER_ERROR'];
      return { status, allow, json: response.body.string, codes };
    }

    const { refusal } = context.budget;
    const failures = refusal ? [refusal] : (planned ?? result).errors;
    const errors = failures?.length
      ? publicErrors(failures, { log: this.log, requestId: record.requestId })
      : undefined;
    const json =
      planned && !refusal
        ? serializeText(errors, planned.data, task)
        : serialize({ errors, data: refusal ? null : result.data }, task);
    return { status, allow, json: await json, codes: codesOf(errors) };
  }
}

function limitsAndPlans(costs: CostTable, plans: Plans): ApolloServerPlugin<ApolloContext> {
  const listener: GraphQLRequestListener<ApolloContext> = {
    didResolveOperation({ document, operation, request: { variables }, response, contextValue }) {
      if (!operation) return Promise.resolve();
      // The status of whatever is thrown here.
      response.http.status = 400;
      checkOperation(costs, { document, operation, variables }, contextValue.execution.record);
      if (operation.operation === OperationTypeNode.SUBSCRIPTION && !contextValue.event)
        throw new Refusal(
          'BAD_REQUEST',
          'A subscription needs a WebSocket. Connect to this same path with graphql-ws.',
        );
      response.http.status = undefined;
      return Promise.resolve();
    },

    async responseForOperation({ operation, request: { variables }, contextValue }) {
      const { execution } = contextValue;
      const running =
        operation && execution.prepared && plans.run(execution.prepared, operation, variables ?? {}, contextValue);
      if (!running) return null;
      execution.planned = await running;
      return { http: { headers: new HeaderMap() }, body: { kind: 'single', singleResult: {} } };
    },

    /** The result is taken out of Apollo's hands, which would write even the largest in one step. */
    willSendResponse({ errors, response, contextValue: { execution } }) {
      // Without a type, Apollo would look for one in headers that it is not given.
      response.http.headers.set('content-type', 'application/json');
      if (response.body.kind === 'single') {
        execution.result = { errors, data: response.body.singleResult.data };
        response.body.singleResult = {};
      }
      return Promise.resolve();
    },
  };

  /** Apollo parses and validates only a request that has no document yet. `test/api/libraries.test.ts` holds that. */
  function requestDidStart(request: GraphQLRequestContext<ApolloContext>): Promise<typeof listener> {
    Object.assign(request, { document: request.contextValue.execution.prepared?.document });
    return Promise.resolve(listener);
  }
  return { requestDidStart };
}
