import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { connect, disconnect } from '../../src/db/connect.ts';
import { backUp } from '../../src/storage/backup/backup.ts';
import { restore } from '../../src/storage/backup/restore.ts';
import { backupCollections } from '../../src/storage/collections.ts';
import { Caller } from '../support/caller.ts';
import { drawlistInHost, startServerInHost } from '../support/command.ts';
import { startDemo } from '../support/demo.ts';
import { fixture } from '../support/fixtures.ts';
import { ADMIN_SECRET, startNode } from '../support/node.ts';
import { emptyDatabaseUri, scratchFolder } from '../support/scratch.ts';
import { NAMES_ITS_DATABASE } from '../support/using-database.ts';
import { codeOf } from '../support/waiting.ts';
import { newWallet } from '../support/wallet.ts';

const FORMAT_1 = fixture('format-1-demo.jsonl.gz');
const { tokens } = JSON.parse(readFileSync(fixture('format-1-demo.json'), 'utf8'));

const viewer = ({ origin }, secret) => new Caller(origin, secret).ask('viewer', {}, 'roles');

test('outside the demo, a demo backup of format 1 keeps its world, loses its tokens and gets a new admin', async () => {
  const env = { DRAWLIST_DATA_DIR: scratchFolder(), DRAWLIST_ADMIN_TOKEN: '' };
  const { status, stdout, stderr } = await drawlistInHost(['restore', FORMAT_1, '--json'], { env });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ formatVersion: 1 });
  expect(stderr).toMatch(
    /^Warning: .* holds the demo world[^]*2 users and 4 tokens were left out[^]*makes a new admin/m,
  );

  const server = await startServerInHost({ env, args: ['--json'] });
  for (const secret of Object.values(tokens)) expect(await codeOf(viewer(server, secret))).toBe('UNAUTHENTICATED');
  const admin = new Caller(server.origin, JSON.parse(server.run.stdout).adminToken);
  const { nodes } = await admin.ask('users', {}, 'nodes { alias roles }');
  expect(nodes.filter(({ roles }) => roles.length > 0)).toEqual([{ alias: null, roles: ['ADMIN'] }]);
  expect((await admin.ask('encounters', {}, 'totalCount')).totalCount).toBeGreaterThan(0);
  expect((await server.stop()).stderr).toBe('');
});

test('restored with --demo, its tokens go on working', async () => {
  const env = { DRAWLIST_DATA_DIR: scratchFolder() };
  expect(await drawlistInHost(['restore', FORMAT_1, '--demo'], { env })).toMatchObject({
    status: 0,
    stderr: NAMES_ITS_DATABASE,
  });
  expect(await viewer(await startDemo(env), tokens.admin)).toEqual({ roles: ['ADMIN'] });
});

test("all that descends from the demo's tokens is left out, even once they are revoked, and the rest stays", async () => {
  const demo = await startDemo({ DRAWLIST_ADMIN_TOKEN: ADMIN_SECRET });
  const operator = new Caller(demo.origin, ADMIN_SECRET);
  const as = ({ secret }) => new Caller(demo.origin, secret);
  const create = (caller, role) => caller.ask('createUser', { roles: [role] }, 'secret user { address }');
  const wallet = await newWallet();
  const session = await demo.guest.ask('signIn', await wallet.signInInput(demo.guest), 'secret');
  const [child, appointed, promoted] = [
    await create(demo.admin, 'ADMIN'),
    await create(operator, 'GAMESERVER'),
    await create(operator, 'MODERATOR'),
  ];
  for (const user of [wallet.address, promoted.user.address])
    await demo.admin.ask('setUserRoles', { user, roles: ['ADMIN'] });
  const made = {
    printed: { secret: demo.tokens.admin },
    copy: await demo.admin.ask('createToken', {}, 'secret'),
    child,
    grandchild: await create(as(child), 'MODERATOR'),
    forAnother: await demo.admin.ask('createToken', { user: appointed.user.address }, 'secret'),
    byWalletsRole: await create(as(session), 'ADMIN'),
    session,
    walletsOwn: await as(session).ask('createToken', {}, 'secret'),
    appointed,
    promoted,
  };
  for (const caller of Object.values(demo.as))
    await operator.ask('revokeAllTokens', { user: (await caller.ask('viewer', {}, 'address')).address });

  const file = join(scratchFolder(), 'backup.gz');
  const MONGODB_URI = emptyDatabaseUri();
  await drawlistInHost(['backup', file, '--demo'], { env: { ...demo.env, MONGODB_URI } });
  const { stderr } = await drawlistInHost(['restore', file], { env: { MONGODB_URI } });
  expect(stderr).toContain(`and stay: ${(await operator.ask('viewer', {}, 'address')).address}.`);
  const server = await startNode({ mongodbUri: MONGODB_URI, adminToken: '' });
  const access = {};
  for (const [name, { secret }] of Object.entries(made))
    access[name] = await viewer(server, secret).then(
      ({ roles }) => roles,
      ({ code }) => code,
    );
  expect(access).toEqual({
    printed: 'UNAUTHENTICATED',
    copy: 'UNAUTHENTICATED',
    child: 'UNAUTHENTICATED',
    grandchild: 'UNAUTHENTICATED',
    forAnother: 'UNAUTHENTICATED',
    byWalletsRole: 'UNAUTHENTICATED',
    session: [],
    walletsOwn: [],
    appointed: ['GAMESERVER'],
    promoted: [],
  });
  const { nodes } = await operator.at(server).ask('users', {}, 'nodes { roles }');
  expect(nodes.flatMap(({ roles }) => roles).sort()).toEqual(['ADMIN', 'GAMESERVER']);
}, 120_000);

test('once its tokens are gone, a database from the demo is backed up and restored whole', async () => {
  const mongodbUri = emptyDatabaseUri();
  await drawlistInHost(['restore', FORMAT_1], { env: { MONGODB_URI: mongodbUri } });
  const node = await startNode({ mongodbUri });
  const { nodes } = await node.admin.ask('users', {}, 'nodes { address alias }');
  const user = nodes.find(({ alias }) => alias === 'Player').address;
  const { secret } = await node.admin.ask('createToken', { user }, 'secret');
  const file = join(scratchFolder(), 'backup.gz');
  await backUp(node.db, backupCollections(), file, () => {});

  const MONGODB_URI = emptyDatabaseUri();
  expect(await drawlistInHost(['restore', file], { env: { MONGODB_URI } })).toMatchObject({
    status: 0,
    stderr: NAMES_ITS_DATABASE,
  });
  expect(await viewer(await startNode({ mongodbUri: MONGODB_URI }), secret)).toEqual({ roles: [] });
});

test("a server warns of the demo's tokens that are in its database already", async () => {
  const uri = emptyDatabaseUri();
  const db = await connect({ uri }, pino({ level: 'silent' }));
  await restore(db, backupCollections(), FORMAT_1, () => {}).finally(() => disconnect(db));
  const server = await startServerInHost({ env: { MONGODB_URI: uri } });
  expect((await server.stop()).stderr).toContain("The demo's tokens open this database");
});
