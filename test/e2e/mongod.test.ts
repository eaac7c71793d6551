import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MongoClient } from 'mongodb';
import { loopbackEndpoint, socketEndpoint } from '../../dist/storage/embedded/endpoint.js';
import { startEmbeddedMongod } from '../../dist/storage/embedded/mongod.js';
import { withAdmin } from '../../dist/storage/embedded/running.js';
import { bareMachine } from '../support/bare-machine.ts';
import { drawlistInHost, startServerInHost } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';

function script(folder, name, text) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}

test('without any mongod, the options are listed', async () => {
  const { status, stderr } = await drawlistInHost(['serve', '--port', '0'], { env: (await bareMachine()).env });
  expect(status).toBe(1);
  expect(stderr).toMatch(/Found no mongod[^]*HTTP 404[^]*on PATH[^]*DRAWLIST_MONGOD[^]*micromamba[^]*MONGODB_URI/);
});

test('mongod is installed once through conda, and one of another series is passed over', async () => {
  const { env } = await bareMachine();
  script(env.PATH, 'micromamba', `/bin/mkdir -p "$5/bin" && /bin/ln -s "${process.env.TEST_MONGOD}" "$5/bin/mongod"`);
  const first = await startServerInHost({ env });
  expect((await first.stop()).stderr).toMatch(/^Installing MongoDB 8.0 from conda-forge/);

  script(env.PATH, 'mongod', 'echo "db version v99.0.1"');
  const second = await startServerInHost({ env: first.env });
  expect((await second.stop()).stderr).toBe('');
  const { stderr } = await drawlistInHost(['serve'], {
    env: { ...first.env, DRAWLIST_MONGOD: join(env.PATH, 'mongod') },
  });
  expect(stderr).toMatch(/^DRAWLIST_MONGOD is MongoDB 99.0.1, and it must be MongoDB .*, which wrote the data folder/);
});

test('mongod runs without the setting that it refuses on Linux 6.19, and with the others', async () => {
  const folder = scratchFolder();
  script(
    folder,
    'mongod',
    `[ "$GLIBC_TUNABLES" = glibc.malloc.arena_max=4 ] && exec "${process.env.TEST_MONGOD}" "$@"`,
  );
  const GLIBC_TUNABLES = 'glibc.pthread.rseq=0:glibc.malloc.arena_max=4';
  const server = await startServerInHost({ env: { GLIBC_TUNABLES, DRAWLIST_MONGOD: join(folder, 'mongod') } });
  expect(await server.stop()).toMatchObject({ status: 0, stderr: '' });
});

test('damaged files are reported as they are', async () => {
  const marker = join(scratchFolder(), 'mongodb', 'storage.bson');
  mkdirSync(dirname(marker));
  writeFileSync(marker, 'not BSON');
  const { status, stderr } = await drawlistInHost(['serve', '--port', '0', '--data-dir', dirname(dirname(marker))]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^The embedded database did not start: .*storage.*\n$/);
});

test('on loopback, as on Windows, the database needs its password and keeps its data', async () => {
  const options = { dataDir: scratchFolder(), mongod: process.env.TEST_MONGOD, makeEndpoint: loopbackEndpoint };
  for (const count of [1, 2]) {
    const mongod = await startEmbeddedMongod(options);
    const [owner, stranger] = [mongod.uri, mongod.uri.replace(/\/\/.*@/, '//').replace('&authSource=local', '')].map(
      (uri) => new MongoClient(uri),
    );
    try {
      await owner.db('game').collection('starts').insertOne({});
      expect(await owner.db('game').collection('starts').countDocuments()).toBe(count);
      await expect(stranger.db('game').collection('starts').findOne()).rejects.toThrow('requires authentication');
      await expect(stranger.db('admin').command({ createUser: 'me', pwd: 'secret', roles: ['root'] })).rejects.toThrow(
        'requires authentication',
      );
    } finally {
      await Promise.all([owner.close(), stranger.close()]);
      await mongod.stop();
    }
  }
});

/** An endpoint whose `mongod` drops the connection the first time that it is sent the command. */
function droppingAt(command) {
  const failure = { mode: { times: 1 }, data: { failCommands: [command], closeConnection: true } };
  const parameters = ['enableTestCommands=1', `failpoint.failCommand=${JSON.stringify(failure)}`];
  return async () => {
    const endpoint = await socketEndpoint();
    return { ...endpoint, options: [...endpoint.options, ...parameters.flatMap((each) => ['--setParameter', each])] };
  };
}

test('a start goes on when mongod drops its connections, as it does on finding that its host has changed', async () => {
  const options = { dataDir: scratchFolder(), mongod: process.env.TEST_MONGOD };
  for (const command of ['replSetInitiate', 'replSetReconfig', 'appendOplogNote']) {
    const mongod = await startEmbeddedMongod({ ...options, makeEndpoint: droppingAt(command) });
    try {
      const hello = await withAdmin(mongod.uri, (admin) => admin.command({ hello: 1 }));
      expect(hello.isWritablePrimary).toBe(true);
    } finally {
      await mongod.stop();
    }
  }
});

test('a mongod that ends before it is writable is reported with its last words', async () => {
  const folder = scratchFolder();
  const run = `echo '{"id":23016,}'; sleep 1; echo 'Out of luck.' >&2`;
  script(folder, 'mongod', `[ "$1" = --version ] && exec "${process.env.TEST_MONGOD}" "$@"\n${run}`);
  await expect(startEmbeddedMongod({ dataDir: scratchFolder(), mongod: join(folder, 'mongod') })).rejects.toThrow(
    'The embedded database did not start: Out of luck.',
  );
});
