import { MongoMemoryReplSet } from 'mongodb-memory-server-core';
import { findMongod } from '../../dist/storage/embedded/binary.js';

/** One replica set for the whole run. Each server under test has a database of its own in it. */
export default async function startMongod() {
  if (globalThis.replicaSet) return;
  const { path, version } = await findMongod({ given: process.env.DRAWLIST_MONGOD, report: console.error });
  globalThis.replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary: path, version },
    replSet: { count: 1, storageEngine: 'wiredTiger', args: ['--setParameter', 'enableTestCommands=1'] },
  });
  process.env.TEST_MONGOD = path;
  process.env.TEST_MONGOD_VERSION = version;
  process.env.TEST_MONGODB_URI = globalThis.replicaSet.getUri('DATABASE');
}
