import type { IncomingMessage } from 'node:http';
import Negotiator from 'negotiator';
import { Sources } from '../../db/cache/sources.ts';
import type { Caller } from '../admit.ts';
import type { Api } from '../api.ts';
import { clientAddress } from '../client-address.ts';
import { RequestContext } from '../graphql/context.ts';
import { measureJson } from '../limits/json-size.ts';
import type { Task } from '../scheduler/scheduler.ts';
import { type RequestRecord, startRecord } from '../telemetry.ts';
import { HttpRefusal, parseBody, readBody } from './body.ts';
import { cachedReply } from './cached-reply.ts';
import { closeSignal } from './closing.ts';
import { etagOf, hasEtag } from './etag.ts';
import { isRead } from './read-request.ts';
import { graphqlRefusal } from './refusals.ts';
import { type Reply, REVALIDATE } from './send.ts';

const JSON_TYPE = 'application/json; charset=utf-8';
const ANSWER_TYPES = [JSON_TYPE, 'application/graphql-response+json; charset=utf-8'];
/** What a waiting request takes beside its body: its headers, and Node's objects for it. */
export const REQUEST_BYTES = 24 * 1024;

/** A request that has been let in and read. */
interface Received {
  caller: Caller;
  record: RequestRecord;
  method: string;
  search: string;
  /** A POST's body. */
  bytes: Buffer | undefined;
  /** Undefined if its answer may not be cached. */
  cacheKey: string | undefined;
}

export async function answerGraphql(api: Api, request: IncomingMessage, search: string): Promise<Reply> {
  const { scheduler } = api;
  const record = startRecord('http', request.headers['x-request-id']);
  const address = clientAddress(request, api.settings.trustProxy);
  const { accept = '*/*', authorization } = request.headers;
  const contentType = accept === '*/*' ? JSON_TYPE : new Negotiator(request).mediaType(ANSWER_TYPES);
  let reply;
  try {
    if (!contentType)
      throw new HttpRefusal(
        406,
        'BAD_REQUEST',
        'Accept must allow application/json or application/graphql-response+json.',
      );
    const caller = await api.admission.admit(authorization, address);
    scheduler.trackConnection(caller.client, request.socket);
    record.user = caller.viewer?.address;
    record.tokenId = caller.viewer?.tokenId;
    reply = await readAndAnswer(api, request, search, caller, record);
  } catch (error) {
    reply = graphqlRefusal(api, record, error);
  }
  reply.headers['content-type'] = contentType ?? JSON_TYPE;
  // A client that comes straight back would otherwise take the thread for refusals alone.
  if (reply.status === 401 || reply.status === 429) await scheduler.nextSlice(scheduler.clientOf(null, address));

  const { etag } = reply.headers;
  if (etag && hasEtag(request, etag)) reply = { status: 304, headers: { etag } };
  if (etag && !record.user) reply.headers['cache-control'] = REVALIDATE;
  reply.headers['x-request-id'] = record.requestId;
  record.status = reply.status;
  api.telemetry.finish(record);
  return reply;
}

/** The answer comes from the cache, or else is worked out when the client's share allows. */
async function readAndAnswer(
  api: Api,
  request: IncomingMessage,
  search: string,
  caller: Caller,
  record: RequestRecord,
): Promise<Reply> {
  const { client } = caller;
  const reservation = api.scheduler.reserve('requests', client);
  try {
    reservation.add(REQUEST_BYTES);
    // Node leaves out the body of a reply to HEAD.
    const method = isRead(request) ? 'GET' : (request.method ?? '');
    const bytes = method === 'POST' ? await readBody(request, reservation) : undefined;
    // A gameserver acts on what it reads.
    const cacheKey = client.isGameserver ? undefined : api.answers.keyOf(method, bytes ?? search);
    const cached = cacheKey && (await cachedReply(api, cacheKey, caller, request, record));
    if (cached) return cached;

    const received = { caller, record, method, search, bytes, cacheKey };
    return await api.scheduler.run(client, closeSignal(request.socket), (task) => workOut(api, task, received));
  } finally {
    reservation.release();
  }
}

async function workOut(api: Api, task: Task, received: Received): Promise<Reply> {
  const { caller, record, method, search, bytes, cacheKey } = received;
  await task.proceed(measureJson(bytes ?? Buffer.from(new URLSearchParams(search).get('variables') ?? '')));
  const body = bytes && parseBody(bytes);
  const context = new RequestContext(api, task, caller);
  const viewer = await context.authenticate();
  const sources = cacheKey ? new Sources(api.db.writes) : undefined;
  if (sources) context.recordReads(sources);
  if (cacheKey && !api.answers.isWorthStoring(cacheKey)) sources?.addUnknown();

  const { json, codes, status = 200, allow } = await api.executor.answer(context, { method, search, body }, record);
  record.codes = codes;
  const reply: Reply = { status, headers: allow ? { allow } : {}, body: json, client: caller.client };
  if (record.type !== 'query' || codes.length > 0) return reply;

  const etag = method === 'GET' ? await etagOf(json, task) : undefined;
  if (etag) reply.headers.etag = etag;
  if (cacheKey && sources)
    api.answers.add(cacheKey, { json, etag, record, sources, viewer, questions: context.audience });
  return reply;
}
