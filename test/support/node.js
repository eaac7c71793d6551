import { pino } from 'pino';
import { connect, disconnect } from '../../src/db/database.ts';
import { listen } from '../../src/server/server.ts';
import { readSettings } from '../../src/server/settings.ts';
import { prepareStorage } from '../../src/server/storage.ts';
import { ensureAdmin } from '../../src/users/first-admin.ts';
import { atEnd, emptyDatabaseUri } from './scratch.js';
import { World } from './world.js';

export const ADMIN_SECRET = 'the-first-admin-secret';

/**
 * An API node inside the test's process, on an empty database unless `mongodbUri` is given. It is a `World`, with its
 * database, the commands that it has sent and the lines that it has logged. It stops when the test file ends.
 */
export async function startNode(flags = {}) {
  const settings = readSettings(
    { port: '0', rateLimit: '0', adminToken: ADMIN_SECRET, mongodbUri: emptyDatabaseUri(), ...flags },
    {},
  );
  const [logged, commands] = [[], []];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const db = await connect({ uri: settings.mongodbUri }, log, { monitorCommands: true });
  db.mongo.client.on('commandStarted', ({ command }) => commands.push(command));
  const server = await listen(settings, log);
  let stopping;
  const stop = () => (stopping ??= server.stop().then(() => disconnect(db)));
  atEnd(stop);

  await prepareStorage(db, settings.addressPrefix);
  const printedSecret = await ensureAdmin(db, settings.addressPrefix, settings.adminToken);
  await server.serve(db);
  const world = new World(`http://127.0.0.1:${server.port}`, settings.adminToken ?? printedSecret);
  return Object.assign(world, { db, mongodbUri: settings.mongodbUri, printedSecret, logged, commands, stop });
}
