import type { WebSocket } from 'ws';
import { KeyedQueue } from '../../common/keyed-queue.ts';
import { limitExceeded } from '../../common/refusal.ts';
import { MAX_REQUEST_BYTES } from '../api.ts';

const MAX_OPERATIONS = 100;
/** An operation keeps its message for as long as it runs. */
const MAX_HELD_BYTES = 2 * MAX_REQUEST_BYTES;
const MAX_UNSENT_BYTES = 256 * 1024;

/** One socket. However slowly its client reads, it holds one answer at a time. */
export class Connection {
  authorization: unknown;
  /** The size of the message that is being handled. */
  messageBytes = 0;
  readonly #operations = new Map<AbortController, number>();
  readonly #answers = new KeyedQueue(() => false);

  constructor(
    readonly socket: WebSocket,
    readonly client: string,
  ) {
    socket.on('close', () => this.#operations.forEach((_, operation) => operation.abort()));
  }

  get operations(): number {
    return this.#operations.size;
  }

  /** Takes a place for the message that is being handled, until `end`. */
  begin(): AbortController {
    if (this.#operations.size >= MAX_OPERATIONS)
      throw limitExceeded(MAX_OPERATIONS, `A socket may run ${MAX_OPERATIONS} operations at once. Complete one first.`);
    if ([...this.#operations.values()].reduce((sum, bytes) => sum + bytes, this.messageBytes) > MAX_HELD_BYTES) {
      throw limitExceeded(MAX_HELD_BYTES, 'The running operations of a socket may come to 4 MiB. Complete one first.');
    }
    const operation = new AbortController();
    this.#operations.set(operation, this.messageBytes);
    return operation;
  }

  end(operation: AbortController): void {
    this.#operations.delete(operation);
  }

  /** Runs once the answer before it has left. */
  inTurn<Result>(answer: () => Promise<Result>): Promise<Result> {
    return this.#answers.run('', answer);
  }

  /** Settles when the message has left or the socket has closed. A client that does not read is not read from either. */
  send(message: string): Promise<void> {
    const { socket } = this;
    return new Promise((sent) => {
      socket.send(message, () => {
        if (socket.isPaused && socket.bufferedAmount <= MAX_UNSENT_BYTES) socket.resume();
        sent();
      });
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.pause();
    });
  }
}
