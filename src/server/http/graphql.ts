import type { IncomingMessage } from 'node:http';
import { type ApolloServer, HeaderMap } from '@apollo/server';
import Negotiator from 'negotiator';
import type { Api } from '../api.ts';
import { clientAddress } from '../client-address.ts';
import { createContext } from '../graphql/context.ts';
import { codesOf, publicErrors } from '../graphql/errors.ts';
import { type RequestRecord, startRecord } from '../telemetry.ts';
import type { HttpContext } from './apollo.ts';
import { HttpRefusal, readJsonBody } from './body.ts';
import type { Reply } from './send.ts';

const JSON_TYPE = 'application/json; charset=utf-8';
const ANSWER_TYPES = [JSON_TYPE, 'application/graphql-response+json; charset=utf-8'];
const STATUSES: Record<string, number> = {
  UNAUTHENTICATED: 401,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
};

/** Checks the caller and the size of the request, and hands it to Apollo Server. */
export async function answerGraphql(
  api: Api,
  apollo: ApolloServer<HttpContext>,
  request: IncomingMessage,
  search: string,
): Promise<Reply> {
  const record = startRecord('http', request.headers['x-request-id']);
  const { accept = '*/*' } = request.headers;
  const contentType = accept === '*/*' ? JSON_TYPE : new Negotiator(request).mediaType(ANSWER_TYPES);
  let reply;
  try {
    if (!contentType)
      throw new HttpRefusal(
        406,
        'BAD_REQUEST',
        'Accept must allow application/json or application/graphql-response+json.',
      );
    const viewer = await api.admit(request.headers.authorization, clientAddress(request, api.settings.trustProxy));
    record.user = viewer?.address;
    reply = await execute(
      api,
      apollo,
      request,
      search,
      Object.assign(createContext(api, viewer), { record, contentType }),
    );
  } catch (error) {
    reply = refuse(api, error, record, contentType ?? JSON_TYPE);
  }
  reply.headers['x-request-id'] = record.requestId;
  reply.headers['cache-control'] = 'no-store';
  record.status = reply.status;
  api.telemetry.finish(record);
  return reply;
}

async function execute(
  api: Api,
  apollo: ApolloServer<HttpContext>,
  request: IncomingMessage,
  search: string,
  context: HttpContext,
): Promise<Reply> {
  const { method = '' } = request;
  const body = method === 'POST' ? await readJsonBody(request) : undefined;
  const query =
    method === 'POST' ? (body as { query?: unknown } | null)?.query : new URLSearchParams(search).get('query');
  // Apollo refuses a request that has no query.
  if (typeof query === 'string' && query !== '') api.documents.prepare(query);

  const answer = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: { method, search, body, headers: new HeaderMap() },
    context: () => Promise.resolve(context),
  });
  if (answer.body.kind !== 'complete') throw new Error('Apollo Server answered in parts.');
  const status = answer.status ?? 200;
  // What Apollo refuses before its plugins run.
  if (status >= 400 && context.record.codes.length === 0)
    context.record.codes = [status < 500 ? 'BAD_REQUEST' : 'INTERNAL_SERVER_ERROR'];
  return {
    status,
    headers: { ...(status === 405 && { allow: answer.headers.get('allow') }), 'content-type': context.contentType },
    body: answer.body.string,
  };
}

function refuse({ db }: Api, error: unknown, record: RequestRecord, contentType: string): Reply {
  const errors = publicErrors([error], { log: db.log, requestId: record.requestId });
  record.codes = codesOf(errors);
  const status = error instanceof HttpRefusal ? error.status : (STATUSES[record.codes[0] ?? ''] ?? 400);
  const retryAfter = errors[0]?.extensions?.retryAfter;
  const headers = {
    'content-type': contentType,
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    ...(typeof retryAfter === 'number' && { 'retry-after': String(retryAfter) }),
  };
  return { status, headers, body: JSON.stringify({ errors }) };
}
