// How long the last of many subscribers waits for an update.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { median, printTable, repeated, timed } from './measure.ts';
import type { Dataset } from './seed.ts';
import { startDrawlist } from './servers.ts';
import { newUser, requestOf, takeSeat } from './workloads.ts';

const SUBSCRIBERS = 1000;
const UPDATES = 50;

export async function manySubscribers(folder: string, data: Dataset): Promise<void> {
  const server = await startDrawlist(folder, data.uri);
  const seat = await takeSeat(server, 1);
  const query = `subscription { matchChanged(id: "${seat.matchIds[0]}") { version turn cards { instanceId side zone value } } }`;
  let heard = (): void => undefined;

  // Every other one is a user of their own, and the rest are guests.
  const sockets = await repeated(SUBSCRIBERS, async (index) => {
    const payload = index % 2 ? { authorization: `Bearer ${(await newUser(server)).secret}` } : {};
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    for (const message of [
      { type: 'connection_init', payload },
      { id: '1', type: 'subscribe', payload: { query } },
    ]) {
      socket.send(JSON.stringify(message));
      await once(socket, 'message');
    }
    return socket.on('message', (message: Buffer) => message.includes('"data":{"matchChanged"') && heard());
  });

  const times = await repeated(UPDATES, async () => {
    await sleep(100);
    let waiting = SUBSCRIBERS;
    const all = new Promise<void>((resolve) => (heard = () => void (--waiting === 0 && resolve())));
    return timed(() => Promise.all([server.post(...requestOf('PLAY', data, seat, 0, 0)), all]));
  });
  for (const socket of sockets) socket.terminate();
  await server.stop();
  printTable(`From sending an action to the last of ${SUBSCRIBERS} subscribers`, [
    { Updates: UPDATES, 'Median ms': median(times), 'Slowest ms': Math.max(...times) },
  ]);
}
