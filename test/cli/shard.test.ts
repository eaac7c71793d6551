// What needs a cluster is in test/sharded.
import { MongoClient } from 'mongodb';
import { SHARD_KEYS } from '../../src/storage/collections.ts';
import { drawlist, drawlistInHost } from '../support/command.ts';
import { fixture } from '../support/fixtures.ts';
import { atEnd, emptyDatabaseUri } from '../support/scratch.ts';

test.each([
  ['the embedded database', {}, 'The embedded database cannot be sharded. Set MONGODB_URI'],
  ['a replica set', { MONGODB_URI: emptyDatabaseUri() }, 'MONGODB_URI names a replica set'],
])('%s is refused, with the way out', async (_, env, message) => {
  expect(await drawlist(['shard'], { env })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('once migrated, no collection with a shard key has a unique index, and open matches are noted', async () => {
  const env = { MONGODB_URI: emptyDatabaseUri() };
  await drawlistInHost(['restore', fixture('format-1.jsonl.gz')], { env });
  const client = new MongoClient(env.MONGODB_URI);
  atEnd(() => client.close());
  const collection = (name) => client.db().collection(name);
  await collection('tokens').createIndex({ id: 1 }, { unique: true });
  await collection('matches').createIndex(
    { user: 1, encounterId: 1 },
    { unique: true, partialFilterExpression: { status: 'OPEN' } },
  );

  expect((await drawlistInHost(['migrate'], { env })).status).toBe(0);
  const indexes = await Promise.all(Object.keys(SHARD_KEYS).map((name) => collection(name).indexes()));
  expect(indexes.flat().filter(({ unique }) => unique)).toEqual([]);
  const { _id, user, encounterId } = await collection('matches').findOne({ status: 'OPEN' });
  expect(await collection('latestMatches').find().toArray()).toEqual([
    { _id: `${user}:${encounterId}`, user, attemptId: _id },
  ]);
});
