import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MongoClient } from 'mongodb';
import { backUp } from '../../src/storage/backup/backup.ts';
import { backupCollections, COLLECTIONS } from '../../src/storage/collections.ts';
import { FORMAT_VERSION } from '../../src/storage/migrations/list.ts';
import { Caller } from '../support/caller.ts';
import { drawlistInHost, startServerInHost } from '../support/command.ts';
import { readEverything } from '../support/everything.ts';
import { fixture } from '../support/fixtures.ts';
import { startNode } from '../support/node.ts';
import { atEnd, emptyDatabaseUri, scratchFolder } from '../support/scratch.ts';
import { eventually } from '../support/waiting.ts';

const FORMAT_1 = fixture('format-1.jsonl.gz');
const lines = gunzipSync(readFileSync(FORMAT_1))
  .toString()
  .split(/(?<=\n)/);
const restore = (file, MONGODB_URI) => drawlistInHost(['restore', file], { env: { MONGODB_URI } });

function databaseOf(uri) {
  const client = new MongoClient(uri);
  atEnd(() => client.close());
  return client.db();
}

async function countDocuments(uri) {
  const db = databaseOf(uri);
  return (await Promise.all(backupCollections().map((name) => db.collection(name).countDocuments()))).reduce(
    (a, b) => a + b,
  );
}

test('a backup of format 1 opens whole, with its tokens, keys and counters', async () => {
  const { secret, retries, everything } = JSON.parse(readFileSync(fixture('format-1.json'), 'utf8'));
  const mongodbUri = emptyDatabaseUri();
  expect((await restore(FORMAT_1, mongodbUri)).status).toBe(0);
  // The fixture's receipts are as old as it is, and would expire before the test could try them.
  await databaseOf(mongodbUri)
    .collection('receipts')
    .updateMany({}, { $currentDate: { createdAt: true } });
  const node = await startNode({ mongodbUri, adminToken: '' });
  const auditor = new Caller(node.origin, secret);

  for (const [name, input] of retries) await auditor.ask(name, input);
  await eventually(async () => expect(await readEverything(auditor)).toEqual(everything));
  expect(await node.card(auditor)).toBe(everything.cards.length + 1);
  expect((await auditor.ask('cards', { filter: { nameContains: 'HERON' } }, 'totalCount')).totalCount).toBe(1);
});

test('a backup of a busy embedded database is one instant, and moves to a replica set', async () => {
  const server = await startServerInHost();
  const designer = await server.user();
  const cardId = await server.card(server.admin, { status: 'PERMANENT' });
  await server.grant(designer, cardId, 10_000);
  const drawlist40 = await server.drawlist(designer, [cardId]);
  const file = join(scratchFolder(), 'backup.gz');
  await server.encounter(designer, { drawlist: drawlist40 });

  let done = false;
  const backingUp = drawlistInHost(['backup', file, '--json'], { env: server.env }).finally(() => (done = true));
  while (!done) await server.encounter(designer, { drawlist: drawlist40 });
  expect(JSON.parse((await backingUp).stdout)).toMatchObject({ file, formatVersion: FORMAT_VERSION });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await drawlistInHost(['backup', file], { env: server.env })).stderr).toContain('--force');
  const used = await databaseOf(
    JSON.parse(readFileSync(join(server.env.DRAWLIST_DATA_DIR, 'mongodb/drawlist.json'))).uri,
  )
    .client.db('drawlist')
    .collections();
  expect(used.map(({ collectionName }) => collectionName).sort()).toEqual(Object.keys(COLLECTIONS).sort());

  const mongodbUri = emptyDatabaseUri();
  await restore(file, mongodbUri);
  const { collection, ownedEncounters } = await designer
    .at(await startNode({ mongodbUri }))
    .ask('viewer', {}, 'collection { nodes { count } } ownedEncounters { totalCount }');
  expect(collection.nodes[0].count + ownedEncounters.totalCount).toBe(10_000);
});

test('every read of a backup is at the instant of its first', async () => {
  const node = await startNode();
  await backUp(node.db, Object.keys(COLLECTIONS), join(scratchFolder(), 'backup.gz'), () => {});
  const reads = node.commands.filter(({ find, readConcern }) => find && readConcern?.atClusterTime);
  expect(new Set(reads.map(({ find }) => find))).toEqual(new Set(Object.keys(COLLECTIONS)));
  expect([...new Set(reads.map(({ readConcern }) => `${readConcern.level} ${readConcern.atClusterTime}`))]).toEqual([
    expect.stringMatching(/^snapshot /),
  ]);
});

test('an embedded database of an older format is restored and backed up as it is, without a server', async () => {
  const cwd = scratchFolder();
  expect(await drawlistInHost(['backup', 'empty.gz'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no drawlist data'),
  });
  expect(existsSync(join(cwd, 'data'))).toBe(false);
  await drawlistInHost(['restore', FORMAT_1], { cwd });
  await drawlistInHost(['backup', 'again.gz'], { cwd });
  const again = gunzipSync(readFileSync(join(cwd, 'again.gz')))
    .toString()
    .split(/(?<=\n)/);
  expect(JSON.parse(again[0]).formatVersion).toBe(1);
  expect(again.slice(1).sort()).toEqual(lines.slice(1).sort());
  expect(existsSync(join(cwd, 'empty.gz'))).toBe(false);
});

test.each([
  ['cut short', readFileSync(FORMAT_1).subarray(0, -5), /cut short/],
  ['without its last line', gzipSync(lines.slice(0, -1).join('')), /cut short/],
  ['without one document', gzipSync(lines.toSpliced(5, 1).join('')), /cut short/],
  [
    'of a newer format',
    gzipSync(lines.join('').replace('"formatVersion":1', '"formatVersion":99')),
    /format version 99/,
  ],
  ['of something else', Buffer.from('name,type\n'), /not a drawlist backup/],
  ['that the database refuses halfway', gzipSync(lines.with(-2, lines.at(-3)).join('')), /duplicate key/],
])('a file %s leaves nothing behind', async (_, bytes, message) => {
  const [file, uri] = [join(scratchFolder(), 'backup.gz'), emptyDatabaseUri()];
  writeFileSync(file, bytes);
  expect(await restore(file, uri)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(await countDocuments(uri)).toBe(0);
});

test('a database with data is refused, unless a restore into it was cut off', async () => {
  const uri = emptyDatabaseUri();
  await restore(FORMAT_1, uri);
  expect(await restore(FORMAT_1, uri)).toMatchObject({ status: 1, stderr: expect.stringContaining('has data') });
  await databaseOf(uri).collection('meta').insertOne({ _id: 'restoring', value: 'a killed one' });
  await expect(startNode({ mongodbUri: uri })).rejects.toThrow('restore into this database has not finished');
  expect((await restore(FORMAT_1, uri)).status).toBe(0);
  expect(await countDocuments(uri)).toBe(lines.length - 2);
});

test('a backup says which collections it leaves out', async () => {
  const uri = emptyDatabaseUri();
  await restore(FORMAT_1, uri);
  await databaseOf(uri).collection('notes').insertOne({});
  expect(await drawlistInHost(['backup', 'backup.gz'], { env: { MONGODB_URI: uri } })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Using .*\nThe collection "notes" is not one of drawlist's, and is left out\.\n$/),
  });
});
