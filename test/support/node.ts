import { pino } from 'pino';
import { readSettings } from '../../src/server/settings/settings.ts';
import { startNode as start } from '../../src/server/start.ts';
import { spareDatabaseUri } from './databases.ts';
import { METRICS_SECRET } from './metrics.ts';
import './per-worker/held-jobs.ts';
import { atEnd } from './scratch.ts';
import { World } from './world.ts';

export const ADMIN_SECRET = 'the-first-admin-secret';

/**
 * An API node inside the test's process, on an empty database unless `mongodbUri` is given. It is a `World`, with its
 * database, the commands that it has sent and the lines that it has logged. It stops as `atEnd` says. `options` are
 * those of the server's own `startNode`.
 */
export async function startNode(flags = {}, options = {}) {
  const settings = readSettings(
    {
      port: '0',
      rateLimit: '0',
      adminToken: ADMIN_SECRET,
      metricsToken: METRICS_SECRET,
      mongodbUri: 'mongodbUri' in flags ? undefined : spareDatabaseUri(),
      ...flags,
    },
    {},
  );
  const [logged, commands] = [[], []];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  // `seed` runs before the change stream opens, so the command that opens it is recorded too.
  function seed(db) {
    for (const { client } of [db.mongo, db.control])
      client.on('commandStarted', ({ command }) => commands.push(command));
    return options.seed?.(db);
  }
  const {
    db,
    port,
    adminToken: printedSecret,
    halted,
    stop,
  } = await start(settings, log, { ...options, client: { monitorCommands: true }, seed });
  atEnd(stop);

  const world = new World(`http://127.0.0.1:${port}`, settings.adminToken ?? printedSecret);
  return Object.assign(world, { db, mongodbUri: settings.mongodbUri, printedSecret, logged, commands, halted, stop });
}
