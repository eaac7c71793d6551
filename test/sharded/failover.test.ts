import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { pino } from 'pino';
import { connect, disconnect } from '../../src/db/connect.ts';
import { startShardedSet } from '../faults/sharded-set.ts';
import { atEnd } from '../support/scratch.ts';
import { eventually } from '../support/waiting.ts';
import { SHARDS } from './cluster.ts';

// The test calls the election, so that a busy machine causes none.
const set = await startShardedSet(process.env.TEST_MONGOD, {
  electionTimeoutMillis: 120_000,
  heartbeatIntervalMillis: 250,
  chainingAllowed: false,
});
atEnd(set.stop);

async function connectTo(router) {
  const db = await connect({ uri: `mongodb://${router}/game` }, pino({ level: 'silent' }));
  atEnd(() => disconnect(db));
  return db;
}

test("a shard's new primary that has not heard of its majority yet shows no older version than was acknowledged", async () => {
  await set.database('admin').command({ enableSharding: 'game', primaryShard: SHARDS[0] });
  const [writer, told, behind] = await Promise.all([0, 1, 1].map((index) => connectTo(set.routers[index])));
  // As when the failover is over within a second. The third has no recent time, as when it takes longer.
  for (const { changes } of [writer, told]) Object.defineProperty(changes, 'knowsClusterTime', { value: true });
  const notes = ({ mongo }) => mongo.collection('notes');
  await notes(writer).insertOne({ _id: 1, version: 1 });
  const stream = told.control.watch([{ $match: { operationType: 'update' } }]);
  await stream.tryNext();

  const [next] = set.secondaries();
  const holdBack = (mode) => next.admin.command({ configureFailPoint: 'disableSnapshotting', mode });
  const holds = (level, version) =>
    eventually(async () => {
      const found = await next.client.db('game').collection('notes').findOne({}, { readConcern: { level } });
      expect(found).toMatchObject({ version });
    });
  await holds('majority', 1);
  const routers = set.routers.map((router) => new MongoClient(`mongodb://${router}/game`));
  atEnd(() => Promise.all(routers.map((router) => router.close())));
  const readLocal = (router, options) =>
    router
      .db()
      .collection('notes')
      .findOne({}, { readConcern: { level: 'local' }, ...options });
  // A member that does not know yet where the collection lives would wait for its majority to find out.
  await eventually(async () => {
    await readLocal(routers[0], { readPreference: 'secondary' });
    expect((await next.admin.command({ getShardVersion: 'game.notes' })).global).not.toBe('UNKNOWN');
    expect(await next.admin.command({ getDatabaseVersion: 'game' })).toHaveProperty('dbVersion.uuid');
  });
  await holdBack('alwaysOn');
  let answers;
  try {
    await notes(writer).updateOne({ _id: 1 }, { $set: { version: 2 } });
    await stream.next().finally(() => stream.close());
    await holds('local', 2);
    await eventually(() => next.admin.command({ replSetStepUp: 1 }));
    await eventually(() => expect(next.state).toBe('RSPrimary'));
    for (const router of routers) await eventually(() => readLocal(router));
    const reads = [writer, told, behind].flatMap((db) =>
      ['majority', 'snapshot'].map((level) => () => notes(db).findOne({}, { readConcern: { level } })),
    );
    answers = Promise.all(reads.map((read) => eventually(read, 30_000)));
    await sleep(1000);
  } finally {
    await holdBack('off');
  }
  // It learns of its majority with the next write.
  await next.admin.command({ appendOplogNote: 1, data: {} });
  expect((await answers).map(({ version }) => version)).toEqual(Array(6).fill(2));
});
