import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { MongoClient } from 'mongodb';
import { loopbackEndpoint } from '../../dist/storage/embedded/endpoint.js';
import { startEmbeddedMongod } from '../../dist/storage/embedded/mongod.js';
import { drawlist, startServer } from '../support/command.js';
import { atEnd, scratchFolder } from '../support/scratch.js';

function script(folder, name, text) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}

/** Settings under which no real mongod is found, and the download comes from a local server that has none. */
async function bareMachine() {
  const downloads = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  await once(downloads, 'listening');
  atEnd(() => downloads.close());
  return {
    PATH: scratchFolder(),
    XDG_CACHE_HOME: scratchFolder(),
    DRAWLIST_MONGOD: '',
    MONGOMS_DOWNLOAD_URL: `https://127.0.0.1:${downloads.address().port}/mongodb-linux-x86_64-8.0.23.tgz`,
    MONGOMS_MAX_RETRIES: '0',
  };
}

test('without any mongod, the options are listed', async () => {
  const { status, stderr } = await drawlist(['serve', '--port', '0'], { env: await bareMachine() });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/Found no mongod[^]*on PATH[^]*DRAWLIST_MONGOD[^]*micromamba[^]*MONGODB_URI/),
  ]);
});

test('mongod is installed once through conda, and one of another series is passed over', async () => {
  const env = await bareMachine();
  script(env.PATH, 'micromamba', `/bin/mkdir -p "$5/bin" && /bin/ln -s "${process.env.TEST_MONGOD}" "$5/bin/mongod"`);
  const first = await startServer({ env });
  expect((await first.stop()).stderr).toMatch(/^Installing MongoDB 8.0 from conda-forge/);

  script(env.PATH, 'mongod', 'echo "db version v99.0.1"');
  const second = await startServer({ env: first.env });
  expect((await second.stop()).stderr).toBe('');
  const { stderr } = await drawlist(['serve'], { env: { ...first.env, DRAWLIST_MONGOD: join(env.PATH, 'mongod') } });
  expect(stderr).toMatch(/^DRAWLIST_MONGOD is MongoDB 99.0.1, and it must be MongoDB .*, which wrote the data folder/);
});

test('damaged files are reported as they are', async () => {
  const marker = join(scratchFolder(), 'mongodb', 'storage.bson');
  mkdirSync(dirname(marker));
  writeFileSync(marker, 'not BSON');
  const { status, stderr } = await drawlist(['serve', '--port', '0', '--data-dir', dirname(dirname(marker))]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^The embedded database did not start: .*storage.*\n$/)]);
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
