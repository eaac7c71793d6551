// What an update to many subscribers costs, and how long the last of them waits.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { median, printTable, repeated, timed } from './measure.ts';
import type { Dataset } from './seed.ts';
import { startDrawlist } from './servers.ts';
import { newUser, requestOf, takeSeat } from './workloads.ts';

const SUBSCRIBERS = 1000;
const UPDATES = 50;

const CARD = '{ instanceId side zone value }';
/** Each has a match of its own, which is at version 2. */
const SUBSCRIPTIONS: [name: string, field: (id?: string) => string][] = [
  ['matchChanged', (id) => `matchChanged(id: "${id}") { version turn cards ${CARD} }`],
  [
    'matchEvents, with the table',
    (id) => `matchEvents(id: "${id}", afterVersion: 1) { version table { turn cards ${CARD} } }`,
  ],
  [
    'matchEvents, with what changed',
    (id) => `matchEvents(id: "${id}", afterVersion: 1) { version turn gone changed ${CARD} }`,
  ],
];

export async function manySubscribers(folder: string, data: Dataset): Promise<void> {
  const server = await startDrawlist(folder, data.uri);
  const seat = await takeSeat(server, SUBSCRIPTIONS.length);
  const subscribing = SUBSCRIPTIONS.map(([, field], index) => ({
    id: String(index),
    type: 'subscribe',
    payload: { query: `subscription { ${field(seat.matchIds[index])} }` },
  }));
  let heard = (): void => undefined;

  // Every other one is a user of their own, and the rest are guests.
  const sockets = await repeated(SUBSCRIBERS, async (index) => {
    const payload = index % 2 ? { authorization: `Bearer ${(await newUser(server)).secret}` } : {};
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    for (const message of [{ type: 'connection_init', payload }, ...subscribing]) {
      socket.send(JSON.stringify(message));
      await once(socket, 'message');
    }
    return socket.on('message', (message: Buffer) => message.includes('"data":{"match') && heard());
  });

  async function update(match: number): Promise<{ time: number; cpu: number }> {
    const before = await server.usage();
    let waiting = SUBSCRIBERS;
    const all = new Promise<void>((resolve) => (heard = () => void (--waiting === 0 && resolve())));
    const time = await timed(() => Promise.all([server.post(...requestOf('PLAY', data, seat, match, 0)), all]));
    await sleep(100);
    return { time, cpu: ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1000 };
  }

  const rounds = await repeated(UPDATES, () => repeated(SUBSCRIPTIONS.length, update));
  for (const socket of sockets) socket.terminate();
  await server.stop();
  const of = (index: number, figure: 'time' | 'cpu'): number[] => rounds.map((round) => round[index]?.[figure] ?? NaN);
  printTable(
    `From sending an action to the last of ${SUBSCRIBERS} subscribers`,
    SUBSCRIPTIONS.map(([name], index) => ({
      Subscription: name,
      'Median ms': median(of(index, 'time')),
      'Slowest ms': Math.max(...of(index, 'time')),
      'CPU ms': median(of(index, 'cpu')),
      'CPU ÷ matchChanged': (median(of(index, 'cpu')) / median(of(0, 'cpu'))).toFixed(2),
    })),
  );
}
