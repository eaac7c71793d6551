import type { Caller } from '../admit.ts';
import type { Api } from '../api.ts';
import type { Client } from '../fairness/client.ts';
import { Ticket } from '../fairness/ticket.ts';
import { type Answer, nextMessage, type Operation } from './answers.ts';
import type { Connection } from './connection.ts';

/** An operation on a socket, from when it is let in. */
export interface Running {
  api: Api;
  connection: Connection;
  /** The client's own id for it. */
  id: string;
  caller: Caller;
  operation: Operation;
  /** Set off when it has ended, or its client no longer wants it. */
  signal: AbortSignal;
}

/** Does the work within the client's share of the node, and stops it with the operation. */
export async function withTicket<Result>(
  { api, signal }: Pick<Running, 'api' | 'signal'>,
  client: Client,
  work: (ticket: Ticket) => Promise<Result>,
): Promise<Result> {
  const ticket = new Ticket(api.resources, client);
  const abandon = (): void => ticket.abandon();
  if (signal.aborted) abandon();
  signal.addEventListener('abort', abandon);
  try {
    return await ticket.run(() => work(ticket));
  } finally {
    signal.removeEventListener('abort', abandon);
  }
}

/** Settles when the answer has left. */
export async function push({ connection, id, signal }: Running, answer: Answer): Promise<void> {
  if (!signal.aborted) await connection.send(nextMessage(id, answer));
}
