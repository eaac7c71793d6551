import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { MongoMemoryReplSet } from 'mongodb-memory-server-core';
import { drawlist, startServer } from '../support/command.js';
import { atEnd } from '../support/scratch.js';
import { openSocket } from '../support/socket.js';
import { codeOf, eventually, together } from '../support/waiting.js';
import { brokenInvariants } from './checker.js';
import { startWorkload } from './workload.js';

const replicaSet = await MongoMemoryReplSet.create({
  binary: { systemBinary: process.env.TEST_MONGOD, version: process.env.TEST_MONGOD_VERSION },
  // MongoDB's own default, which is longer than a caller is made to wait.
  replSet: { count: 3, storageEngine: 'wiredTiger', configSettings: { electionTimeoutMillis: 10_000 } },
});
const members = replicaSet.servers.map(({ instanceInfo }) => ({
  port: instanceInfo.port,
  process: instanceInfo.instance.mongodProcess,
}));
const signal = (name) => members.forEach((member) => member.process.kill(name));
atEnd(() => (signal('SIGKILL'), sleep(500).then(() => replicaSet.stop())));

const MONGODB_URI = replicaSet.getUri('game');
const nodes = await together(2, () => startServer({ env: { MONGODB_URI } }));
const [first, second] = nodes;
const readiness = () => Promise.all(nodes.map(async ({ origin }) => (await fetch(`${origin}/readyz`)).status));
const ADD_ONE = { instanceId: 1, operation: 'ADD', amount: 1 };

async function killPrimary() {
  const client = new MongoClient(MONGODB_URI);
  const { me } = await client.db().command({ hello: 1 });
  await client.close();
  members.find(({ port }) => me.endsWith(`:${port}`)).process.kill('SIGKILL');
}

/** Many mutations in each of many requests to one match, none of which may wait for the others' timeouts. */
async function expectUnavailable(match) {
  const fields = [...Array(20).keys()].map(
    (index) => `a${index}: endTurn(matchId: "${match.id}", input: { turn: 1 }) { __typename }`,
  );
  const calls = nodes.flatMap((node) => [
    ...Array.from({ length: 10 }, () => codeOf(match.gameserver.at(node).query(`mutation { ${fields.join(' ')} }`))),
    codeOf(match.gameserver.at(node).ask('doEncounter', match.attempt)),
    codeOf(node.guest.ask('cards')),
  ]);
  const hang = sleep(10_000, 'a hang', { ref: false });
  const codes = new Set(await Promise.all(calls.map((call) => Promise.race([call, hang]))));
  const bugs = nodes.flatMap(({ run }) => run.stderr.match(/.*"level":[56]0.*/g) ?? []);
  expect(codes).toEqual(new Set(['UNAVAILABLE']));
  expect(bugs).toEqual([]);
}

test('a second after a token or a role is taken on one node, the other refuses it', async () => {
  const { player, gameserver, attempt } = await first.match();
  const tries = () =>
    Promise.all([codeOf(player.at(second).ask('viewer')), codeOf(gameserver.at(second).ask('doEncounter', attempt))]);
  expect(await tries()).toEqual(['OK', 'OK']);
  const [token] = (await player.ask('viewer', {}, 'tokens { id }')).tokens;
  await Promise.all([
    first.admin.ask('setUserRoles', { user: gameserver.address, roles: [] }),
    first.admin.ask('revokeToken', token),
  ]);
  await sleep(1000);
  expect(await tries()).toEqual(['UNAUTHENTICATED', 'FORBIDDEN']);
});

test('a database that freezes makes callers hear UNAVAILABLE, not wait', async () => {
  const match = await first.match();
  signal('SIGSTOP');
  try {
    await expectUnavailable(match);
    expect(await readiness()).toEqual([503, 503]);
  } finally {
    signal('SIGCONT');
  }
  await eventually(async () => expect(await readiness()).toEqual([200, 200]), 40_000);
}, 90_000);

test('two nodes lose nothing when the primary is killed, and subscriptions go on', async () => {
  const match = await first.match();
  const watcher = await openSocket(second.guest);
  watcher.watch(match.id, 'version');
  await watcher.nextMatch();
  const env = { MONGODB_URI: replicaSet.getUri('busy') };
  const busy = await together(2, () => startServer({ env }));
  const { ledger, seen, stop } = await startWorkload(
    busy[0],
    busy.map(({ origin }) => origin),
  );
  await eventually(() => expect(seen.acknowledged).toBeGreaterThan(150), 40_000);

  await killPrimary();
  await eventually(async () => expect(await readiness()).toEqual([503, 503]));
  await eventually(async () => expect(await readiness()).toEqual([200, 200]), 40_000);
  const before = seen.acknowledged;
  await eventually(() => expect(seen.acknowledged).toBeGreaterThan(before + 150), 40_000);
  await stop();
  expect(busy.flatMap(({ run }) => run.stderr.match(/.*"level":[56]0.*/g) ?? [])).toEqual([]);
  for (const node of busy)
    await eventually(async () => {
      expect(await brokenInvariants(node.guest, ledger)).toEqual([]);
      expect(seen.unexpected).toEqual([]);
    });
  expect((await drawlist(['recount'], { env })).stdout).toBe('Every count is right.\n');
  expect(seen.unavailable).toBeGreaterThan(0);
  expect(seen.lost).toBe(0);
  expect(ledger.matches.get(ledger.longMatchId).raises).toBeGreaterThan(16);

  await match.act('modifyValue', ADD_ONE);
  expect(await watcher.nextMatch()).toEqual({ version: 2 });

  await killPrimary();
  await expectUnavailable(match);
  expect(await readiness()).toEqual([503, 503]);
  expect((await fetch(`${first.origin}/healthz`)).status).toBe(200);
  expect([...nodes, ...busy].filter(({ run }) => /"level":[56]0/.test(run.stderr))).toEqual([]);
}, 240_000);
