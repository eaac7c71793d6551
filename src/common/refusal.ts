import type { ErrorCode } from '../generated/schema.ts';

/** Apollo Server's codes, for a request that is not valid GraphQL. */
type RequestErrorCode =
  'BAD_REQUEST' | 'GRAPHQL_PARSE_FAILED' | 'GRAPHQL_VALIDATION_FAILED' | 'OPERATION_RESOLUTION_FAILURE';

/** A call that is turned down for a reason that the caller may read. Any other error is a bug or an outage. */
export class Refusal extends Error {
  readonly extensions: { code: ErrorCode | RequestErrorCode } & Record<string, unknown>;

  constructor(code: ErrorCode | RequestErrorCode, message: string, details?: Record<string, unknown>) {
    super(message);
    this.extensions = { ...details, code };
  }
}

export function badInput(field: string, message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message, { field });
}

export function notFound(thing: string, id: string | number): Refusal {
  return new Refusal('NOT_FOUND', `${thing} ${typeof id === 'number' ? id : quote(id)} does not exist.`);
}

export function limitExceeded(limit: number, message: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', message, { limit });
}

/** A user's text inside a message: escaped, and cut short if it is long. */
export function quote(text: string): string {
  const quoted = JSON.stringify(text.length > 80 ? `${text.slice(0, 77).toWellFormed()}…` : text);
  // JSON leaves the C1 controls as they are, and terminals obey them.
  return quoted.replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

/** 10000 as "10,000". */
export function figure(value: number): string {
  return value.toLocaleString('en-US');
}
