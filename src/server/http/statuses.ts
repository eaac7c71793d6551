/** For the log, as in nginx. */
export const CLIENT_GONE = 499;

const STATUSES: Record<string, number> = {
  UNAUTHENTICATED: 401,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
};

/** For a request that is refused as a whole with this error code. */
export function statusOf(code = ''): number {
  return STATUSES[code] ?? 400;
}
