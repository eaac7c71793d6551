import { createClient } from 'graphql-ws';
import type { Answer } from './tour.ts';

export interface Request {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown>;
}

export interface Observer {
  next(answer: Answer): void;
  error(error: unknown): void;
  complete(): void;
}

/** The page's own address, so that it works behind a path prefix. */
const ENDPOINT = location.origin + location.pathname;

export function bearer(secret: string | undefined): Record<string, string> {
  return secret ? { Authorization: `Bearer ${secret}` } : {};
}

export async function post(request: Request, given: Record<string, string> = {}): Promise<Answer> {
  const headers = new Headers(given);
  headers.set('content-type', 'application/json');
  let response;
  try {
    response = await fetch(ENDPOINT, { method: 'POST', headers, body: JSON.stringify(request) });
  } catch {
    return failure(`${ENDPOINT} does not answer. Is the server running?`);
  }
  return response
    .json()
    .catch(() => failure(`The answer is HTTP ${response.status}, and not JSON.`)) as Promise<Answer>;
}

/** Each subscription has a socket of its own, since a socket has one token and each tab may have another. */
export function subscribe(
  request: Request,
  headers: Record<string, string> | undefined,
  observer: Observer,
): () => void {
  const client = createClient({
    url: ENDPOINT.replace(/^http/, 'ws'),
    connectionParams: { authorization: new Headers(headers).get('authorization') },
    retryAttempts: 0,
  });
  return client.subscribe(request, {
    next: (answer) => observer.next(answer),
    complete: () => observer.complete(),
    error(error) {
      observer.next(Array.isArray(error) ? { errors: error } : failure(whyClosed(error)));
      observer.complete();
    },
  });
}

export function failure(message: string): Answer {
  return { errors: [{ message }] };
}

function whyClosed(error: unknown): string {
  if (!(error instanceof CloseEvent)) return `The socket to ${ENDPOINT} failed. Is the server running?`;
  if (error.code === 4403) return 'The token is wrong, expired or revoked.';
  return `The socket closed with code ${error.code}. ${error.reason}`.trim();
}
