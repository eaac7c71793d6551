import { createRequire } from 'node:module';
import type { Duplex } from 'node:stream';

// The driver does not export this class. `test/api/closed-connections.test.js` holds what is assumed of it.
const { Connection } = createRequire(import.meta.url)('mongodb/lib/cmap/connection.js') as {
  Connection: new (socket: Duplex, options: unknown) => object;
};

/**
 * When a socket does not take a command at once, the driver (7.10) waits for `drain` or `error`, without a time limit. A
 * socket that is closing, or that timed out with a full buffer, emits neither. The command would never end, nor would
 * anything that queues behind it. Once woken, the driver finds the connection closed, and tries another.
 */
export class ConnectionThatEndsItsWrites extends Connection {
  constructor(socket: Duplex, options: unknown) {
    super(socket, options);
    socket.once('close', () => socket.emit('drain'));
  }
}
