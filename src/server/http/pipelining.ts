import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const MAX_WAITING = 100;
const waitingBySocket = new WeakMap<Socket, number>();

/**
 * A client may send requests without waiting for answers, and Node hands over thousands of them at once. They can only
 * be answered in order, so each waits until the one before it has left. With too many waiting, the connection is closed.
 */
export function whenNextOnConnection({ socket }: IncomingMessage, response: ServerResponse, handle: () => void): void {
  if (response.socket) return handle();
  const waiting = (waitingBySocket.get(socket) ?? 0) + 1;
  if (waiting > MAX_WAITING) return void socket.destroy();
  waitingBySocket.set(socket, waiting);
  response.once('socket', () => {
    waitingBySocket.set(socket, (waitingBySocket.get(socket) ?? 1) - 1);
    setImmediate(handle);
  });
}
