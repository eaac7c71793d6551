import type { Socket } from 'node:net';

const callbacksBySocket = new WeakMap<Socket, Set<() => void>>();

/**
 * Calls back when a connection closes, until the returned function is called. A response that waits behind another on
 * its connection hears of no close itself, and there may be too many of them for a listener each.
 */
export function onClose(socket: Socket, callback: () => void): () => void {
  if (socket.destroyed) {
    callback();
    return () => undefined;
  }
  const known = callbacksBySocket.get(socket);
  const callbacks = known ?? new Set();
  if (!known) {
    callbacksBySocket.set(socket, callbacks);
    socket.once('close', () => callbacks.forEach((each) => each()));
  }
  callbacks.add(callback);
  return () => void callbacks.delete(callback);
}
