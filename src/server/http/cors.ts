import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import type { Reply } from './send.ts';

export function isAllowedOrigin(origins: string[], origin: string): boolean {
  return origins.includes('*') || origins.includes(origin);
}

export function addCorsHeaders(
  headers: OutgoingHttpHeaders,
  origins: string[],
  { headers: { origin } }: IncomingMessage,
): void {
  headers.vary = 'Origin, Accept, Accept-Encoding';
  if (origin === undefined || !isAllowedOrigin(origins, origin)) return;
  headers['access-control-allow-origin'] = origins.includes('*') ? '*' : origin;
  headers['access-control-expose-headers'] = 'ETag, Retry-After, X-Request-Id';
}

/** A wildcard does not cover `Authorization`, so that is named. */
export function preflight(): Reply {
  return {
    status: 204,
    headers: {
      'access-control-allow-methods': 'GET, POST',
      'access-control-allow-headers': 'Authorization, Content-Type, *',
      'access-control-max-age': '86400',
    },
  };
}
