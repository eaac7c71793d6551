// On a mongod that asks for passwords, and whose settings may be changed.
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { loopbackEndpoint } from '../../dist/storage/embedded/endpoint.js';
import { startEmbeddedMongod } from '../../dist/storage/embedded/mongod.js';
import { APP_NAME } from '../../src/db/database.ts';
import { runRecount } from '../../src/db/maintenance/recount.ts';
import { drawlistInHost, startServerInHost } from '../support/command.ts';
import { fixture } from '../support/fixtures.ts';
import { lock } from '../support/locks.ts';
import { startNode } from '../support/node.ts';
import { atEnd, scratchFolder } from '../support/scratch.ts';
import { NAMES_ITS_DATABASE } from '../support/using-database.ts';
import { eventually } from '../support/waiting.ts';

const FORMAT_1 = fixture('format-1.jsonl.gz');
const COMMANDS = { serve: ['--port', '0'], backup: ['backup.gz'], restore: [FORMAT_1], migrate: [] };
let host, admin;

const uriOf = (user, database) =>
  user ? `mongodb://${user}:hunter2@${host}/${database}?authSource=admin` : `mongodb://${host}/${database}`;
const run = (command, user, database, cwd) =>
  drawlistInHost([command, ...COMMANDS[command]], { cwd, env: { MONGODB_URI: uriOf(user, database) } });

beforeAll(async () => {
  const mongod = await startEmbeddedMongod({
    dataDir: scratchFolder(),
    mongod: process.env.TEST_MONGOD,
    makeEndpoint: loopbackEndpoint,
  });
  atEnd(mongod.stop);
  ({ host } = new URL(mongod.uri));
  const client = new MongoClient(mongod.uri);
  atEnd(() => client.close());
  admin = client.db('admin');
  for (const [createUser, role] of [['outsider'], ['reader', 'read'], ['writer', 'readWrite']]) {
    const roles = role ? ['game', 'empty'].map((db) => ({ role, db })) : [];
    await client.db('admin').command({ createUser, pwd: 'hunter2', roles });
  }
  expect(await run('restore', 'writer', 'game')).toMatchObject({ status: 0 });
});

const refusal = (command, database) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(
    new RegExp(
      `^(Using .*\\n)?The user in MONGODB_URI may not run "${command}" on the database ${database}\\. Grant it the role readWrite[^{}\\n]*\\n$`,
    ),
  ),
});

test.each(Object.keys(COMMANDS))('`%s` tells a user without rights which role it needs', async (command) => {
  const cwd = scratchFolder();
  expect(await run(command, 'outsider', 'game', cwd)).toEqual(refusal('find', 'game'));
  expect(readdirSync(cwd)).toEqual([]);
});

test.each(Object.keys(COMMANDS))('`%s` without a user is told to give one', async (command) => {
  expect(await run(command, '', 'game')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^(Using .*\n)?The database asks for a user and a password, and MONGODB_URI has none.*\n$/,
    ),
  });
});

test.each([
  ['serve', 'game'],
  ['serve', 'empty'],
  ['migrate', 'game'],
  ['restore', 'empty'],
])('`%s` on the database %s tells a user who may only read', async (command, database) => {
  expect(await run(command, 'reader', database)).toEqual(refusal('\\w+', database));
});

test('read is enough to back up, and readWrite to migrate and serve', async () => {
  expect(await run('backup', 'reader', 'game')).toMatchObject({ status: 0, stderr: NAMES_ITS_DATABASE });
  expect(await run('migrate', 'writer', 'game')).toMatchObject({ status: 0 });
  const server = await startServerInHost({ env: { MONGODB_URI: uriOf('writer', 'game') } });
  const id = await server.card(server.admin, { name: 'Heron' });
  expect(await server.admin.ask('card', { id }, 'name')).toEqual({ name: 'Heron' });
  expect(await server.stop()).toMatchObject({ status: 0, stderr: '' });
});

describe("beside another database user's silent transaction", () => {
  const messagesOf = ({ logged }) => logged.map(({ msg }) => msg).filter((msg) => /abort/i.test(msg));
  const ABORTED = 'Aborted transactions whose node has gone silent';

  async function nodeWith(user, actions) {
    await admin.command({ createRole: user, privileges: [{ resource: { cluster: true }, actions }], roles: [] });
    await admin.command({ createUser: user, pwd: 'hunter2', roles: [user, { role: 'readWrite', db: 'game' }] });
    return startNode({ mongodbUri: uriOf(user, 'game') });
  }
  const stall = (user, _id) => lock({ mongodbUri: uriOf(user, 'game') }, 'meta', { _id }, { appName: APP_NAME });
  const write = ({ db }, _id) => db.mongo.collection('meta').updateOne({ _id }, { $inc: { writes: 1 } });

  test('a node that may not end it says so once, and still ends its own', async () => {
    const node = await nodeWith('watcher', ['inprog']);
    const abort = await stall('writer', 'format');
    await eventually(() => expect(messagesOf(node)).toEqual([expect.stringContaining('killAnySession')]));
    await stall('watcher', 'addressPrefix');
    await eventually(() => write(node, 'addressPrefix'));
    await node.stop();
    expect(messagesOf(node).slice(1)).toEqual([ABORTED]);
    await abort();
  });

  test('a node that may, ends it', async () => {
    const node = await nodeWith('keeper', ['inprog', 'killAnySession']);
    await stall('writer', 'format');
    await eventually(() => write(node, 'format'));
    await node.stop();
    expect(messagesOf(node)).toEqual([ABORTED]);
  });

  test('a node with readWrite alone ends those of its own user', async () => {
    const node = await startNode({ mongodbUri: uriOf('writer', 'game') });
    await stall('writer', 'format');
    await eventually(() => write(node, 'format'));
    await node.stop();
    expect(messagesOf(node)).toEqual([ABORTED]);
  });
});

describe('where a transaction may last a second', () => {
  let db;
  beforeAll(async () => {
    const node = await startNode({ mongodbUri: uriOf('writer', 'game') });
    db = node.db;
    await db.mongo.collection('scores').insertMany([0, 1, 2, 3, 4].map((_id) => ({ _id })));
    await admin.command({ setParameter: 1, transactionLifetimeLimitSeconds: 1 });
  });

  /** Both go on until the transaction is ended. MongoDB answers differently if that happens during a command. */
  const OUTLAST = {
    'during a command': (session) => db.mongo.collection('scores').findOne({ $where: 'sleep(3000)' }, { session }),
    'between two commands': async (session) => {
      for (;;) await sleep(300).then(() => db.mongo.collection('scores').findOne({}, { session }));
    },
  };

  async function recountWith(outlast, fits) {
    const checked = [];
    async function correct({ session }, documents) {
      if (documents.length > fits) await outlast(session);
      return documents.map(({ _id }) => _id);
    }
    const walk = { collection: 'scores', projection: { _id: 1 }, batchSize: fits * 2 || 1 };
    await runRecount(db, { walk, correct }, (_, ids) => checked.push(...ids));
    return checked;
  }

  test.each(Object.keys(OUTLAST))('`recount` halves a batch that is ended %s, and misses nothing', async (when) => {
    expect(await recountWith(OUTLAST[when], 2)).toEqual([0, 1, 2, 3, 4]);
  });

  test('`recount` names the limit if one document outlasts it', async () => {
    await expect(recountWith(OUTLAST['between two commands'], 0)).rejects.toThrow(
      "raise MongoDB's transactionLifetime",
    );
  });
});
