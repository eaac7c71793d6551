import { pino } from 'pino';
import { connect, disconnect } from '../../src/db/connect.ts';
import { APP_NAME } from '../../src/db/database.ts';
import { transaction } from '../../src/db/writing/transaction.ts';
import { untilCachesAreOn } from '../support/database-commands.ts';
import { ADD_ONE } from '../support/history.ts';
import { lock } from '../support/locks.ts';
import { startNode } from '../support/node.ts';
import { atEnd, emptyDatabaseUri } from '../support/scratch.ts';
import { together } from '../support/waiting.ts';
import { emptyShardedUri, startOtherNode, viaOtherRouter } from './support.ts';

// Without nodes, whose background work would keep each mongos nearly up to date.
test('a transaction sees what was acknowledged a moment ago by way of another mongos', async () => {
  const uri = emptyDatabaseUri();
  const [writer, reader] = await Promise.all(
    [uri, viaOtherRouter(uri)].map((each) => connect({ uri: each }, pino({ level: 'silent' }))),
  );
  atEnd(() => Promise.all([writer, reader].map(disconnect)));
  await writer.mongo.admin().command({ shardCollection: `${writer.mongo.databaseName}.notes`, key: { _id: 'hashed' } });
  for (let _id = 0; _id < 20; _id++) {
    await writer.mongo.collection('notes').insertOne({ _id });
    const read = ({ session }) => reader.mongo.collection('notes').findOne({ _id }, { session });
    expect(await transaction(reader, read)).toEqual({ _id });
  }
});

test('a list has the match that was opened a moment ago by way of another mongos', async () => {
  const node = await startNode({ mongodbUri: await emptyShardedUri() });
  const other = await startOtherNode(node);
  await untilCachesAreOn(other);
  const { gameserver, encounterId } = await node.match();
  for (const { address: user } of await together(20, () => node.user())) {
    const { match } = await gameserver.ask('doEncounter', { encounterId, user }, 'match { id }');
    const listed = await gameserver.at(other).ask('matches', { filter: { user } }, 'nodes { id } totalCount');
    expect(listed).toEqual({ nodes: [match], totalCount: 1 });
  }
});

test("a dead node's lock on a match is ended", async () => {
  const node = await startNode({ mongodbUri: await emptyShardedUri() });
  const match = await node.match({});
  await lock(node, 'matches', { _id: match.id }, { appName: APP_NAME });
  expect((await match.act('modifyValue', ADD_ONE)).match).toEqual({ version: 3 });
});
