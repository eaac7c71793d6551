import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { FORMAT_VERSION, MIGRATIONS } from '../../src/storage/migrations/list.ts';
import { drawlistInHost, startServerInHost } from '../support/command.ts';
import { fixture } from '../support/fixtures.ts';
import { atEnd, emptyDatabaseUri, scratchFolder } from '../support/scratch.ts';

const FORMAT_1 = fixture('format-1.jsonl.gz');

function databaseOf(uri) {
  const client = new MongoClient(uri);
  atEnd(() => client.close());
  return client.db();
}

test('`migrate` lists what is due, runs it once, and builds the indexes', async () => {
  const env = { MONGODB_URI: emptyDatabaseUri() };
  await drawlistInHost(['restore', FORMAT_1], { env });
  const run = async (...flags) => JSON.parse((await drawlistInHost(['migrate', '--json', ...flags], { env })).stdout);
  const due = { from: 1, formatVersion: FORMAT_VERSION, migrations: MIGRATIONS.map(({ name }) => name) };

  expect(await run('--dry-run')).toEqual({ dryRun: true, ...due });
  expect((await drawlistInHost(['migrate', '--address-prefix', 'otter'], { env })).stderr).toContain('start with "cc"');
  expect(await run()).toEqual({ dryRun: false, ...due });
  expect(await databaseOf(env.MONGODB_URI).collection('tokens').indexExists('id_1')).toBe(true);
  expect((await drawlistInHost(['migrate'], { env })).stdout).toBe(
    `The database has format ${FORMAT_VERSION}, and no migration is due.\n`,
  );
});

test('`migrate` makes no database where there is none', async () => {
  const cwd = scratchFolder();
  for (const env of [{}, { MONGODB_URI: emptyDatabaseUri() }]) {
    expect(await drawlistInHost(['migrate'], { cwd, env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('holds no drawlist data to migrate'),
    });
  }
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});

test.each([
  [
    'moves to a newer format',
    (db) => db.collection('meta').updateOne({ _id: 'format' }, { $inc: { value: 1 } }),
    /Upgrade drawlist/,
  ],
  ['is dropped', (db) => db.dropDatabase(), /was dropped, so the server stops/],
])('a server whose database %s says so and exits', async (_, change, message) => {
  const server = await startServerInHost({ env: { MONGODB_URI: emptyDatabaseUri() } });
  await change(databaseOf(server.env.MONGODB_URI));
  expect(await server.run.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
