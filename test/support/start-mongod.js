import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoMemoryReplSet } from 'mongodb-memory-server-core';
import { findMongod } from '../../dist/storage/embedded/binary.js';

const IN_MEMORY = '/dev/shm';

/** Each database is over a hundred files, and each new file waits for the disk. So they go to memory where there is room. */
function newDataFolder() {
  const { bavail = 0, bsize = 0 } = existsSync(IN_MEMORY) ? statfsSync(IN_MEMORY) : {};
  return mkdtempSync(join(bavail * bsize > 8 * 2 ** 30 ? IN_MEMORY : tmpdir(), 'drawlist-mongod-'));
}

/** One replica set for the whole run. Each server under test has a database of its own in it. */
export default async function startMongod() {
  if (globalThis.replicaSet) return;
  const { path, version } = await findMongod({ given: process.env.DRAWLIST_MONGOD, report: console.error });
  globalThis.replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary: path, version },
    instanceOpts: [{ dbPath: newDataFolder() }],
    // A checkpoint of so many files holds writes up for seconds, and this data need not last.
    replSet: {
      count: 1,
      storageEngine: 'wiredTiger',
      args: ['--setParameter', 'enableTestCommands=1', '--syncdelay', '3600'],
    },
  });
  process.env.TEST_MONGOD = path;
  process.env.TEST_MONGOD_VERSION = version;
  process.env.TEST_MONGODB_URI = globalThis.replicaSet.getUri('DATABASE');
}
