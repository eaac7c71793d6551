// A copy of a data folder holds its original's record, with the address of a mongod that may still be running.
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { MongoClient } from 'mongodb';
import { drawlistInHost, startServerInHost } from '../support/command.ts';
import { processesOn } from '../support/processes.ts';
import { atEnd, scratchFolder } from '../support/scratch.ts';
import { NAMES_ITS_DATABASE } from '../support/using-database.ts';
import { eventually } from '../support/waiting.ts';

const recordPath = (dataDir) => join(dataDir, 'mongodb/drawlist.json');
const readRecord = (dataDir) => JSON.parse(readFileSync(recordPath(dataDir), 'utf8'));
const editRecord = (dataDir, changes) =>
  writeFileSync(recordPath(dataDir), JSON.stringify({ ...readRecord(dataDir), ...changes }));

let original, client, stoppedCopy, backupOfOne;

beforeAll(async () => {
  const first = await startServerInHost();
  await first.card(first.admin, { name: 'In both' });
  backupOfOne = join(scratchFolder(), 'backup.gz');
  await drawlistInHost(['backup', backupOfOne], { env: first.env });
  await first.stop();
  stoppedCopy = copyOf(first.env.DRAWLIST_DATA_DIR);

  original = await startServerInHost({ env: first.env });
  await original.card(original.admin, { name: 'In the original' });
  client = new MongoClient(readRecord(original.env.DRAWLIST_DATA_DIR).uri);
  atEnd(() => client.close());
}, 120_000);

function copyOf(dataDir) {
  const copy = join(scratchFolder(), 'copy');
  execFileSync('cp', ['-Rp', dataDir, copy]);
  return copy;
}

/** Sound files with the live record, as a snapshot of the running original's disk would be. */
function liveCopy(changes) {
  const copy = copyOf(stoppedCopy);
  editRecord(copy, { ...readRecord(original.env.DRAWLIST_DATA_DIR), ...changes });
  return copy;
}

async function cardsBackedUp(dataDir) {
  const file = join(scratchFolder(), 'backup.gz');
  expect(await drawlistInHost(['backup', file, '--data-dir', dataDir])).toMatchObject({
    status: 0,
    stderr: NAMES_ITS_DATABASE,
  });
  return gunzipSync(readFileSync(file))
    .toString()
    .match(/In both|In the original/g);
}

/** Each try has a watcher of its own, beside that of the server which holds the folder. */
function triedTwice(dataDir) {
  const seen = new Set();
  return eventually(() => {
    for (const pid of processesOn(dataDir).watchers) seen.add(pid);
    expect(seen.size).toBeGreaterThan(2);
  }, 30_000);
}

test.each([
  ['says which folder it is from', {}],
  ['is of format 1, and does not', { folderId: undefined }],
])('`backup` of a copy whose record %s reads the copy', async (_, changes) => {
  expect(new Set(await cardsBackedUp(liveCopy(changes)))).toEqual(new Set(['In both']));
});

test('`backup` of the original, by another path, shares its mongod', async () => {
  const dataDir = original.env.DRAWLIST_DATA_DIR;
  const link = join(scratchFolder(), 'link');
  symlinkSync(dataDir, link);
  expect(await cardsBackedUp(link)).toContain('In the original');
});

test("`serve` on a copy that is in use does not shut down the original's mongod", async () => {
  const copy = liveCopy();
  const holder = await startServerInHost({ env: { DRAWLIST_DATA_DIR: copy } });
  // The record makes the original's mongod look like one that a dead server has left on the copy.
  const deadPid = Number(execFileSync('sh', ['-c', 'echo $$']));
  editRecord(copy, { ...readRecord(original.env.DRAWLIST_DATA_DIR), ownerPid: deadPid });
  const [server] = await Promise.all([
    startServerInHost({ env: { DRAWLIST_DATA_DIR: copy } }),
    triedTwice(copy).then(() => holder.stop()),
  ]);
  expect(await server.admin.ask('cards', { filter: { statuses: ['DRAFT'] } }, 'totalCount')).toEqual({ totalCount: 1 });
  expect(await client.db('drawlist').collection('cards').countDocuments()).toBe(2);
  await server.stop();
});

test('`restore` and `migrate` on a copy write to the copy', async () => {
  expect((await drawlistInHost(['restore', backupOfOne, '--demo', '--data-dir', liveCopy()])).status).toBe(0);
  expect(await client.db('drawlist_demo').collections()).toEqual([]);

  await client.db('drawlist').collection('users').dropIndexes();
  expect((await drawlistInHost(['migrate', '--data-dir', liveCopy()])).status).toBe(0);
  expect(await client.db('drawlist').collection('users').indexes()).toHaveLength(1);
});
