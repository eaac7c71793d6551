// Serves what the build wrote to `dist/web/`: one page for every screen, and the files that it names.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import sirv, { type RequestHandler } from 'sirv';
import type { Outbox } from '../fairness/outbox.ts';
import { onClose } from './closing.ts';
import { isRead } from './read-request.ts';
import { ANYONE, type Reply, send, textReply } from './send.ts';

const BUILT = fileURLToPath(new URL('../../../dist/web/', import.meta.url));
const ROOT = '/app/';
const ASSETS = '/app/assets/';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Users' artwork may be on any host. Nothing else may, and nothing may be inline. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' http: https: data: blob:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

export class WebApp {
  #page: string | undefined;
  #assets: RequestHandler | undefined;

  constructor(private readonly folder = BUILT) {}

  /** The page, for any path under `/app/`. The app tells from the URL which screen to show. */
  async page(request: IncomingMessage, path: string, search: string): Promise<Reply | undefined> {
    if (!isRead(request)) return undefined;
    if (`${path}/` === ROOT) return textReply(302, `See ${ROOT}`, { location: `app/${search}` });
    if (!path.startsWith(ROOT)) return undefined;
    this.#page ??= await readFile(join(this.folder, 'index.html'), 'utf8');
    return {
      status: 200,
      headers: {
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-cache',
        'content-security-policy': POLICY,
        'referrer-policy': 'no-referrer',
      },
      body: this.#page.replace(`<base href="${ROOT}"`, `<base href="${wayToRoot(path)}"`),
    };
  }

  isAsset(request: IncomingMessage): boolean {
    return isRead(request) && (request.url ?? '').startsWith(ASSETS);
  }

  /** Each name holds a hash of its content, so it can be cached for good. */
  sendAsset(request: IncomingMessage, response: ServerResponse, outbox: Outbox | undefined): void {
    const missing = (): void => void send(request, response, textReply(404, 'The app has no such file.'), outbox);
    const folder = join(this.folder, 'assets');
    if (!this.#assets && !existsSync(folder)) return missing();
    this.#assets ??= sirv(folder, { brotli: true, gzip: true, immutable: true, maxAge: YEAR_SECONDS, extensions: [] });

    request.url = request.url?.slice(ASSETS.length - 1);
    // A server may ignore a range, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    response.setHeader('x-content-type-options', 'nosniff');
    response.once('pipe', (file: Readable) => superviseFile(file, request, response, outbox));
    this.#assets(request, response, missing);
  }
}

/** A relative base holds under whatever prefix a proxy has put in front. */
function wayToRoot(path: string): string {
  const depth = path.slice(ROOT.length).split('/').length - 1;
  return '../'.repeat(depth) || './';
}

/** sirv neither closes the file of a client that has gone, nor listens for an error, which would end the process. */
function superviseFile(file: Readable, { socket }: IncomingMessage, response: ServerResponse, outbox?: Outbox): void {
  const delivery = outbox?.add(ANYONE, 0, () => socket.destroy());
  const stopListening = onClose(socket, () => {
    file.destroy();
    delivery?.done();
  });
  file.on('data', () => delivery?.progress());
  file.on('error', () => socket.destroy());
  response.once('finish', () => {
    stopListening();
    delivery?.done();
  });
}
