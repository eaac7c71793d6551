import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { MongoMemoryReplSet } from 'mongodb-memory-server';
import { findMongod } from '../../dist/storage/embedded/binary.js';
import { folderForDatabases } from './database-folder.ts';

const ARGS = [
  ...['--setParameter', 'enableTestCommands=1'],
  ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // On a busy machine, most commands would be logged as slow.
  ...['--quiet', '--slowms', '60000'],
  // A checkpoint of so many files holds writes up for seconds, and this data need not last.
  ...['--syncdelay', '3600'],
  // Closing an idle file writes it out too, and would begin after 10 minutes.
  ...['--setParameter', 'wiredTigerFileHandleCloseIdleTime=3600'],
];

/** One replica set for the whole run. Each server under test has a database of its own in it. */
export default async function startMongod() {
  if (globalThis.replicaSet) return;
  const { path, version } = await findMongod({ given: process.env.DRAWLIST_MONGOD, report: console.error });
  globalThis.replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary: path, version },
    instanceOpts: [{ dbPath: mkdtempSync(join(folderForDatabases(), 'drawlist-mongod-')), launchTimeout: 60_000 }],
    replSet: { count: 1, storageEngine: 'wiredTiger', args: ARGS },
  });
  process.env.TEST_MONGOD = path;
  process.env.TEST_MONGOD_VERSION = version;
  process.env.TEST_MONGODB_URI = globalThis.replicaSet.getUri('DATABASE');
}
