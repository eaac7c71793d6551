import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { MongoMemoryReplSet } from 'mongodb-memory-server-core';
import { startServer } from '../support/command.js';
import { metric } from '../support/metrics.js';
import { atEnd } from '../support/scratch.js';
import { codeOf, eventually, together } from '../support/waiting.js';

const replicaSet = await MongoMemoryReplSet.create({
  binary: { systemBinary: process.env.TEST_MONGOD, version: process.env.TEST_MONGOD_VERSION },
  replSet: {
    count: 3,
    storageEngine: 'wiredTiger',
    args: ['--setParameter', 'enableTestCommands=1'],
    configSettings: { electionTimeoutMillis: 10_000 },
  },
});
atEnd(
  () => (
    replicaSet.servers.forEach(({ instanceInfo }) => instanceInfo.instance.mongodProcess.kill('SIGKILL')),
    sleep(500).then(() => replicaSet.stop())
  ),
);

function adminOf(uri) {
  const client = new MongoClient(uri);
  atEnd(() => client.close());
  return client.db('admin');
}

test('after a step-down, a revoked token ends within a second though the old primary has stalled', async () => {
  const MONGODB_URI = replicaSet.getUri('game');
  const [first, second] = await together(2, () => startServer({ env: { MONGODB_URI } }));
  const admin = await first.user('ADMIN');
  const { me } = await adminOf(MONGODB_URI).command({ hello: 1 });
  const oldPrimary = adminOf(`mongodb://${me}/?directConnection=true`);
  const isCurrent = () =>
    eventually(async () => expect(await metric(second, 'drawlist_change_stream_current')).toBe(1), 30_000);
  await isCurrent();

  await oldPrimary.command({ replSetStepDown: 120, secondaryCatchUpPeriodSecs: 20 });
  await eventually(() => first.user(), 40_000);
  await oldPrimary.command({ configureFailPoint: 'rsSyncApplyStop', mode: 'alwaysOn' });
  await isCurrent();
  const { tokens } = await eventually(() => admin.at(second).ask('viewer', {}, 'tokens { id }'));

  await first.admin.ask('revokeToken', tokens[0]);
  await sleep(1000);
  expect(await codeOf(admin.at(second).ask('viewer'))).toBe('UNAUTHENTICATED');
  await isCurrent();
}, 150_000);
