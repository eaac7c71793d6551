import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { connect, disconnect } from '../../src/db/connect.ts';
import { reclaimDisk } from '../../src/features/moderation/reclaim-disk.ts';
import { reserveDisk } from '../../src/features/users/disk.ts';
import { runningMongodUri } from '../../src/storage/embedded/running.ts';
import { drawlistInHost, startServerInHost } from '../support/command.ts';
import { atEnd, scratchFolder } from '../support/scratch.ts';
import { eventually } from '../support/waiting.ts';

const MORE_THAN_ANY_DISK = 2 ** 31 - 1;
const server = await startServerInHost({ env: { DRAWLIST_DISK_RESERVE: `${MORE_THAN_ANY_DISK}` } });

test("a node refuses content while its embedded database's disk is low, and can still be backed up", async () => {
  await expect(server.card(server.admin)).rejects.toThrow('disk is almost full');
  expect(await drawlistInHost(['backup', join(scratchFolder(), 'backup.gz')], { env: server.env })).toMatchObject({
    status: 0,
  });
}, 120_000);

test('the room of what is deleted is handed back to a low disk', async () => {
  const folder = server.env.DRAWLIST_DATA_DIR;
  const db = await connect({ uri: await runningMongodUri(folder) }, pino({ level: 'silent' }));
  atEnd(() => disconnect(db));
  reserveDisk(db, { folder, megabytes: MORE_THAN_ANY_DISK });
  // Else what is deleted is kept for five minutes.
  await db.mongo.admin().command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: 0 });

  const images = db.mongo.collection('images');
  async function storedBytes() {
    await db.mongo.admin().command({ fsync: 1 });
    return (await images.aggregate([{ $collStats: { storageStats: {} } }]).next()).storageStats.storageSize;
  }
  // If a checkpoint comes before a deletion is final, MongoDB takes five more minutes to let go. Then this starts again.
  await eventually(async () => {
    await images.drop();
    for (let _id = 0; _id < 40; _id++) await images.insertOne({ _id, full: randomBytes(1_000_000) });
    expect(await storedBytes()).toBeGreaterThan(40_000_000);
    // The last one keeps the end of the file in use.
    await images.deleteMany({ _id: { $lt: 39 } });
    // A deletion is final once later writes have moved the oldest snapshot past it.
    for (let count = 0; count < 5; count++) await server.user().then(() => sleep(300));
    await eventually(async () => {
      await reclaimDisk(db);
      expect(await storedBytes()).toBeLessThan(20_000_000);
    }, 5000);
  }, 90_000);
});
