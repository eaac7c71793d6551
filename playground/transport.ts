import { createClient } from 'graphql-ws';
import type { Answer } from './tour.ts';

export interface Request {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown>;
}

export interface Options {
  headers: Record<string, string>;
  signal: AbortSignal;
}

/** The server gave no answer, or broke off. */
export class ConnectionError extends Error {}

/** The page's own address, so that it works behind a path prefix. */
const ENDPOINT = location.origin + location.pathname;
const FORBIDDEN = 4403;

export async function post(request: Request, { headers: given, signal }: Partial<Options>): Promise<Answer> {
  const headers = new Headers(given);
  headers.set('content-type', 'application/json');
  const body = JSON.stringify(request);
  const response = await fetch(ENDPOINT, { method: 'POST', headers, body, signal }).catch(() => {
    throw new ConnectionError(`${ENDPOINT} does not answer. Is the server running?`);
  });
  return response.json().catch(() => {
    throw new ConnectionError(`The answer is HTTP ${response.status}, and not JSON.`);
  }) as Promise<Answer>;
}

/**
 * Resolves when the subscription ends. Each has a socket of its own, since a socket has one token and each tab may have
 * another.
 */
export function subscribe(
  request: Request,
  { headers, signal }: Options,
  next: (answer: Answer) => void,
): Promise<void> {
  const client = createClient({
    url: ENDPOINT.replace(/^http/, 'ws'),
    connectionParams: { authorization: new Headers(headers).get('authorization') },
    retryAttempts: 0,
  });
  return new Promise((resolve, reject) => {
    const stop = client.subscribe(request, {
      next,
      complete: resolve,
      error(error) {
        const refusal = refusalIn(error);
        if (!refusal) return reject(new ConnectionError(whyClosed(error)));
        next(refusal);
        resolve();
      },
    });
    signal.addEventListener('abort', stop);
  });
}

export function failure(message: string): Answer {
  return { errors: [{ message }] };
}

function refusalIn(error: unknown): Answer | undefined {
  if (Array.isArray(error)) return { errors: error };
  if (!(error instanceof CloseEvent) || error.code !== FORBIDDEN) return undefined;
  return { errors: [{ message: 'The token is wrong, expired or revoked.', extensions: { code: 'UNAUTHENTICATED' } }] };
}

function whyClosed(error: unknown): string {
  if (!(error instanceof CloseEvent)) return `The socket to ${ENDPOINT} failed. Is the server running?`;
  return `The socket closed with code ${error.code}. ${error.reason}`.trim();
}
