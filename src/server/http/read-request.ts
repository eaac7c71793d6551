import type { IncomingMessage } from 'node:http';
import Negotiator from 'negotiator';

export function isRead({ method }: IncomingMessage): boolean {
  return method === 'GET' || method === 'HEAD';
}

/** A browser that goes to an address prefers HTML. */
export function isBrowsing(request: IncomingMessage): boolean {
  const types = ['application/json', 'application/graphql-response+json', 'text/html'];
  return isRead(request) && new Negotiator(request).mediaType(types) === 'text/html';
}
