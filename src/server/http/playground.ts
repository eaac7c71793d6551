import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { isBrowsing, isRead } from './read-request.ts';
import { acceptsGzip, type Reply } from './send.ts';

const FOLDER = new URL('../../../dist/playground/', import.meta.url);
const PREFIX = '/playground/';
const PAGE = 'index.html';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
};

/** The editor writes styles of its own, and GraphiQL's fonts are inside its style sheet. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const compress = promisify(gzip);
const bodies = new Map<string, Promise<Buffer>>();
let names: Promise<string[]> | undefined;

/** A browser that brings a query gets its answer. */
export function wantsPlayground(request: IncomingMessage, search: string): boolean {
  return isBrowsing(request) && !new URLSearchParams(search).has('query');
}

export function playgroundPage(request: IncomingMessage): Promise<Reply> {
  return fileReply(request, PAGE, { 'cache-control': 'no-cache', 'referrer-policy': 'no-referrer' });
}

/** Only a name that the build wrote is served. Each holds a hash of its content, so it can be cached for good. */
export async function playgroundAsset(request: IncomingMessage, path: string): Promise<Reply | undefined> {
  if (!isRead(request) || !path.startsWith(PREFIX)) return undefined;
  const name = path.slice(PREFIX.length);
  if (name === PAGE || !(await (names ??= readdir(FOLDER))).includes(name)) return undefined;
  return fileReply(request, name, { 'cache-control': 'public, max-age=31536000, immutable' });
}

async function fileReply(request: IncomingMessage, name: string, headers: OutgoingHttpHeaders): Promise<Reply> {
  const gzipped = acceptsGzip(request);
  return {
    status: 200,
    headers: {
      ...headers,
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'content-security-policy': POLICY,
      ...(gzipped && { 'content-encoding': 'gzip' }),
    },
    body: await bodyOf(name, gzipped),
  };
}

/** Anyone may ask for megabytes, so each file is read and compressed once. */
function bodyOf(name: string, gzipped: boolean): Promise<Buffer> {
  const key = `${name} ${gzipped}`;
  let body = bodies.get(key);
  if (!body) {
    body = readFile(new URL(name, FOLDER)).then((bytes) => (gzipped ? compress(bytes) : bytes));
    bodies.set(key, body);
    body.catch(() => bodies.delete(key));
  }
  return body;
}
