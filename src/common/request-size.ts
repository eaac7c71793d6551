/** For an HTTP body and a WebSocket message alike. */
export const MAX_REQUEST_BYTES = 2 * 1024 * 1024;
