// The driver alone never ends a command that it writes to a socket which is just closing.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADD_ONE } from '../support/history.js';
import { startNode } from '../support/node.js';
import { atEnd } from '../support/scratch.js';
import { codeOf, eventually } from '../support/waiting.js';

const sockets = [];
const noteSocket = ({ socket }) => sockets.push(socket);
subscribe('net.client.socket', noteSocket);
atEnd(() => unsubscribe('net.client.socket', noteSocket));
const node = await startNode();
const databasePort = Number(new URL(node.mongodbUri).port);

/** Closes the node's connections to the database, once, between choosing one for such a command and writing to it. */
function closeBefore({ client }, name) {
  return new Promise((closed) => {
    client.on('commandStarted', function close({ commandName }) {
      if (commandName !== name) return;
      client.off('commandStarted', close);
      closed(sockets.filter(({ remotePort }) => remotePort === databasePort).map((socket) => socket.destroy()));
    });
  });
}

test('/readyz comes back after its connection has closed under it', async () => {
  const closed = closeBefore(node.db.control, 'hello');
  await fetch(`${node.origin}/readyz`);
  expect(await closed).not.toEqual([]);
  await eventually(async () => expect((await fetch(`${node.origin}/readyz`)).status).toBe(200));
});

test('an action is saved once after its connection has closed under it, and its match goes on', async () => {
  const match = await eventually(() => node.match({}));
  const closed = closeBefore(node.db.mongo, 'update');
  const hang = sleep(15_000, 'a hang', { ref: false });
  expect(await Promise.race([codeOf(match.act('modifyValue', ADD_ONE)), hang])).toBe('OK');
  expect(await closed).not.toEqual([]);
  expect((await match.act('modifyValue', ADD_ONE)).match.version).toBe(4);
});
