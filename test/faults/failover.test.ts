import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { connect, disconnect } from '../../src/db/connect.ts';
import { drawlist, startServer } from '../support/command.ts';
import { metric } from '../support/metrics.ts';
import { atEnd } from '../support/scratch.ts';
import { openSocket } from '../support/socket.ts';
import { codeOf, eventually, together } from '../support/waiting.ts';
import { staleReads } from './check-sightings.ts';
import { brokenInvariants } from './checker.ts';
import { startReplicaSet } from './replica-set.ts';
import { startWorkload } from './workload.ts';

// The tests call the elections, so that none waits for a timeout and a busy machine causes none.
const set = await startReplicaSet(process.env.TEST_MONGOD, {
  electionTimeoutMillis: 120_000,
  heartbeatIntervalMillis: 250,
  // Else a secondary may go on copying from an old primary that a test has stalled.
  chainingAllowed: false,
});
atEnd(set.stop);
const signal = (name) => set.members.forEach((member) => member.process.kill(name));

const env = { MONGODB_URI: set.uri('game') };
const nodes = await together(2, () => startServer({ env }));
const [first, second] = nodes;
const readiness = () => Promise.all(nodes.map(async ({ origin }) => (await fetch(`${origin}/readyz`)).status));
const ADD_ONE = { instanceId: 1, operation: 'ADD', amount: 1 };

const killPrimary = async () => (await set.primary()).kill();

/** Only a member that has all of the majority's writes can win. */
async function electPrimary() {
  let tries = 0;
  await eventually(() => set.secondaries()[tries++ % 2].admin.command({ replSetStepUp: 1 }), 40_000);
}

/** Many mutations in each of many requests to one match, none of which may wait for the others' timeouts. */
async function expectUnavailable(match) {
  const fields = [...Array(20).keys()].map(
    (index) => `a${index}: endTurn(matchId: "${match.id}", input: { turn: 1 }) { __typename }`,
  );
  const calls = nodes.flatMap((node) => [
    ...Array.from({ length: 10 }, () => codeOf(match.gameserver.at(node).query(`mutation { ${fields.join(' ')} }`))),
    codeOf(match.gameserver.at(node).ask('doEncounter', match.attempt)),
    // No cache holds these.
    codeOf(node.guest.ask('matches')),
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

test('after a step-down, a revoked token ends within a second though the old primary has stalled', async () => {
  const admin = await first.user('ADMIN');
  const oldPrimary = (await set.primary()).admin;
  const stall = (mode) => oldPrimary.command({ configureFailPoint: 'rsSyncApplyStop', mode });
  const isCurrent = () =>
    eventually(async () => expect(await metric(second, 'drawlist_change_stream_current')).toBe(1), 30_000);
  await isCurrent();

  await oldPrimary.command({ replSetStepDown: 120, secondaryCatchUpPeriodSecs: 20 });
  await eventually(() => first.user(), 40_000);
  await stall('alwaysOn');
  try {
    await eventually(() => first.user(), 40_000);
    await isCurrent();
    const { tokens } = await eventually(() => admin.at(second).ask('viewer', {}, 'tokens { id }'));
    await first.admin.ask('revokeToken', tokens[0]);
    await sleep(1000);
    expect(await codeOf(admin.at(second).ask('viewer'))).toBe('UNAUTHENTICATED');
    await isCurrent();
  } finally {
    await stall('off');
    await oldPrimary.command({ replSetFreeze: 0 });
  }
}, 150_000);

test('a new primary that has not heard of its majority yet shows no older version than was acknowledged', async () => {
  const match = await first.match();
  const [next] = set.secondaries();
  const holdBack = (mode) => next.admin.command({ configureFailPoint: 'disableSnapshotting', mode });
  const holds = (level, version) =>
    eventually(async () => {
      const matches = next.client.db('game').collection('matches', { readConcern: { level } });
      expect(await matches.findOne({ _id: match.id })).toMatchObject({ version });
    });
  await holds('majority', 1);
  await holdBack('alwaysOn');
  let answers;
  try {
    await match.act('modifyValue', ADD_ONE);
    await holds('local', 2);
    await eventually(() => next.admin.command({ replSetStepUp: 1 }));
    await eventually(() => expect(next.state).toBe('RSPrimary'));
    const filter = { user: match.player.address };
    const reads = nodes.flatMap(({ guest }) => [
      () => match.read('version', guest),
      async () => (await guest.ask('matches', { filter }, 'nodes { version }')).nodes[0],
    ]);
    answers = Promise.all(reads.map((read) => eventually(read)));
    await sleep(1000);
  } finally {
    await holdBack('off');
  }
  // It learns of its majority with the next write.
  await next.admin.command({ appendOplogNote: 1, data: {} });
  expect(await answers).toEqual(Array(4).fill({ version: 2 }));
});

test('a change stream that starts while a write waits for its majority announces that write', async () => {
  const db = await connect({ uri: env.MONGODB_URI }, pino({ level: 'silent' }), { watched: ['notes'] });
  atEnd(() => disconnect(db));
  const heard = [];
  db.changes.listen('notes', { changed: (id) => heard.push(id), reset() {} });
  const reconnect = set.isolate(await set.primary(), 'stall');
  try {
    await db.mongo.collection('notes').insertOne({ _id: 1 }, { writeConcern: { w: 1 } });
    db.changes.start();
    await eventually(() => expect(db.changes.current).toBe(true));
    expect(heard).toEqual([]);
  } finally {
    reconnect();
  }
  await eventually(() => expect(heard).toEqual([1]), 10_000);
  await db.changes.stop();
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
  const { ledger, seen, stop, abandon } = await startWorkload(first, { origins: nodes.map(({ origin }) => origin) });
  atEnd(abandon);
  await eventually(() => expect(seen.acknowledged).toBeGreaterThan(100), 120_000);

  await killPrimary();
  await eventually(async () => expect(await readiness()).toEqual([503, 503]));
  const refused = seen.unavailable;
  await eventually(() => expect(seen.unavailable).toBeGreaterThan(refused));
  await electPrimary();
  await eventually(async () => expect(await readiness()).toEqual([200, 200]), 40_000);
  const before = seen.acknowledged;
  await eventually(() => expect(seen.acknowledged).toBeGreaterThan(before + 100), 120_000);
  await stop();
  expect(nodes.flatMap(({ run }) => run.stderr.match(/.*"level":[56]0.*/g) ?? [])).toEqual([]);
  // The checker would say only that there are some.
  expect(staleReads(ledger).map((read) => ({ ...read, written: ledger.revisions.get(read.subject) }))).toEqual([]);
  for (const node of nodes)
    await eventually(async () => {
      expect(await brokenInvariants(node.guest, ledger)).toEqual([]);
      expect(seen.unexpected).toEqual([]);
    });
  expect((await drawlist(['recount'], { env })).stdout).toBe('Every count is right.\n');
  expect(seen.lost).toBe(0);
  expect(await (await set.primary()).client.db('game').collection('matchSegments').countDocuments()).toBeGreaterThan(0);

  await match.act('modifyValue', ADD_ONE);
  expect(await watcher.nextMatch()).toEqual({ version: 2 });

  await killPrimary();
  await expectUnavailable(match);
  expect(await readiness()).toEqual([503, 503]);
  expect((await fetch(`${first.origin}/healthz`)).status).toBe(200);
  expect(nodes.filter(({ run }) => /"level":[56]0/.test(run.stderr))).toEqual([]);
}, 400_000);
