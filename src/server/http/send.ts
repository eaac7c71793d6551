import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import Negotiator from 'negotiator';

const MIN_COMPRESSED_LENGTH = 2048;
const compress = promisify(gzip);

export interface Reply {
  status: number;
  headers: OutgoingHttpHeaders;
  /** A large string is compressed for a client that asks. A buffer is sent as it is. */
  body?: string | Buffer;
}

export function textReply(status: number, text: string, headers?: OutgoingHttpHeaders): Reply {
  return { status, headers: { 'content-type': 'text/plain; charset=utf-8', ...headers }, body: `${text}\n` };
}

export function acceptsGzip(request: IncomingMessage): boolean {
  return (
    request.headers['accept-encoding'] !== undefined &&
    new Negotiator(request).encoding(['gzip', 'identity']) === 'gzip'
  );
}

export async function send(
  request: IncomingMessage,
  response: ServerResponse,
  { status, headers, body = '' }: Reply,
): Promise<void> {
  if (typeof body === 'string' && body.length >= MIN_COMPRESSED_LENGTH && acceptsGzip(request)) {
    // The fastest level already takes nine tenths off an answer's repeated keys.
    body = await compress(body, { level: 1 });
    headers['content-encoding'] = 'gzip';
  }
  if (status !== 204 && status !== 304) headers['content-length'] = Buffer.byteLength(body);
  headers['x-content-type-options'] = 'nosniff';
  response.writeHead(status, headers).end(body);
}
