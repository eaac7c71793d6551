// How long a designer waits for a large spreadsheet.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { MongoClient } from 'mongodb';
import { median, printTable, timed } from './measure.ts';
import { ADMIN_SECRET, startDrawlist } from './servers.ts';
import { newUser } from './workloads.ts';

const CARDS = 10_000;
const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

/** Each round has a new user without a role, and the server has its default rate limit and quota. */
export async function importCards(folder: string, uri: string, rounds: number): Promise<void> {
  const mongo = new MongoClient(uri);
  await mongo
    .db()
    .dropDatabase()
    .finally(() => mongo.close());
  const server = await startDrawlist(folder, uri, { DRAWLIST_RATE_LIMIT: '' });
  const file = join(folder, 'cards.csv');
  const rows = Array.from(
    { length: CARDS },
    (_, index) => `Otter ${index},ENTITY,${index % 6},Nature,Swims past the first blocker.,3`,
  );
  writeFileSync(file, ['name,type,value,classes,text,health', ...rows].join('\n'));

  const [first, again]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    const env = { DRAWLIST_URL: `http://127.0.0.1:${server.port}`, DRAWLIST_TOKEN: (await newUser(server)).secret };
    const run = (): Promise<unknown> =>
      promisify(execFile)(process.execPath, [MAIN, 'cards', 'import', file], { cwd: folder, env });
    first.push((await timed(run)) / 1000);
    again.push((await timed(run)) / 1000);
  }
  const drafts = '{ cards(filter: { statuses: [DRAFT] }) { totalCount } }';
  const { cards } = await server.ask<{ cards: { totalCount: number } }>(drafts, {}, ADMIN_SECRET);
  await server.stop();
  printTable(`Importing ${CARDS.toLocaleString('en-US')} cards`, [
    {
      'First import, s': median(first),
      'The same file again, s': median(again),
      Ratio: median(first) / median(again),
      'Cards a user afterwards': cards.totalCount / rounds,
    },
  ]);
}
