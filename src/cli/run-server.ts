import { setFlagsFromString } from 'node:v8';
import { type DemoTokens, prepareDemo } from '../demo/prepare.ts';
import { createLog } from '../server/log.ts';
import { listen } from '../server/server.ts';
import type { Settings } from '../server/settings.ts';
import { prepareStorage } from '../server/storage.ts';
import { ensureAdmin } from '../users/first-admin.ts';
import { type OpenDatabase, openDatabase } from './open-database.ts';

interface Ready {
  url: string;
  adminToken?: string;
  tokens?: DemoTokens;
  /** The tokens are in its fragment, which a browser sends to no server. */
  playground?: string;
}

/** Serves until a signal comes, or the embedded database dies. */
export async function runServer(settings: Settings, flags: { demo?: boolean; json?: boolean }): Promise<void> {
  const demo = Boolean(flags.demo) && !settings.mongodbUri;
  if (flags.demo && !demo) console.error('MONGODB_URI is set, so the demo world is skipped.');
  // Left alone, V8 lets the heap grow to four times what is live before it collects, and most of what is live is caches.
  setFlagsFromString('--heap-growing-percent=30');
  // So little of a request outlives it that helper threads cost more than they save.
  setFlagsFromString('--no-parallel-scavenge');
  const log = await createLog(settings.logLevel);
  // When one item of a list fails, `graphql` abandons the others' promises, and a second failure has no handler.
  process.on('unhandledRejection', (error) => log.warn({ err: error }, 'A promise failed with nobody waiting for it'));

  const server = await listen(settings, log);
  let database: OpenDatabase | undefined;
  try {
    database = await openDatabase(settings, log, { demo });
    const { db } = database;
    await prepareStorage(db, settings.addressPrefix);
    const tokens = demo ? await prepareDemo(db, settings.addressPrefix) : undefined;
    // The demo has an admin of its own, so no other is made up for it.
    const adminToken = await ensureAdmin(db, settings.addressPrefix, settings.adminToken);
    // Until here a signal simply ends the process. From here on it is heeded once: npm passes Ctrl-C on a second time.
    const signalled = new Promise<undefined>((resolve) =>
      ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, () => resolve(undefined))),
    );
    await server.serve(db);

    const url = `${server.publicUrl}/graphql`;
    const ready = { url, adminToken, tokens, playground: tokens && `${url}#${new URLSearchParams(tokens).toString()}` };
    console.log(flags.json ? JSON.stringify(ready) : describe(ready));

    const cause = await Promise.race([signalled, database.lost]);
    if (cause !== undefined) {
      console.error(
        `The embedded database ended, so the server stops. Start it again; the data is kept. Cause: ${cause}`,
      );
      process.exit(1);
    }
    log.info('Stopping');
  } finally {
    await server.stop();
    await database?.close();
  }
}

function describe({ url, adminToken, tokens, playground }: Ready): string {
  const lines = [`drawlist is ready at ${url}`];
  if (adminToken) lines.push('', "The first admin's token, shown this once:", `  ${adminToken}`, '');
  if (tokens) {
    const table = Object.entries(tokens).map(([part, secret]) => `  ${part.padEnd(12)}${secret}`);
    lines.push('', "The demo users' tokens:", ...table, '', 'Open this link to take the tour:', `  ${playground}`, '');
  }
  return lines.join('\n');
}
