// What opening and winning cost, with webhooks and without, and whether delivery keeps up.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { median, printTable, repeated, timed } from './measure.ts';
import { PLAYERS, winsPerSecond } from './popular.ts';
import type { Dataset } from './seed.ts';
import { type Server, startDrawlist } from './servers.ts';
import { type Cpu, cpuDuring } from './usage.ts';
import { newUser } from './workloads.ts';

const WINS = 600;
const CATCH_UP_LIMIT_MS = 60_000;

interface Round extends Cpu {
  rate: number;
  /** From the last win until the receiver has them all. */
  catchUpMs: number;
}

interface Build {
  name: string;
  server: Server;
  mongo: MongoClient;
  secret: string;
  posts: boolean;
  rounds: Round[];
}

/** `against` has builds to compare with, such as one without a feed. The builds take turns, and each has a database of its own. */
export async function feedCost(
  folder: string,
  newData: (name: string) => Promise<Dataset>,
  { rounds, against = [] }: { rounds: number; against?: string[] },
): Promise<void> {
  const delays = new Map<string, number>();
  const receiver = createServer((request, response) => {
    let body = '';
    request.on('data', (chunk: Buffer) => (body += chunk.toString()));
    request.on('end', () => {
      const { id, type, timestamp } = JSON.parse(body) as Record<'id' | 'type' | 'timestamp', string>;
      if (type === 'MATCH_CLOSED' && !delays.has(id)) delays.set(id, Date.now() - Date.parse(timestamp));
      response.writeHead(204).end();
    });
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const webhooks = {
    DRAWLIST_WEBHOOK_URL: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`,
    DRAWLIST_WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 'bench').toString('base64')}`,
  };

  const builds: Build[] = [];
  async function start(name: string, env?: Record<string, string>, checkout?: string): Promise<void> {
    const { uri } = await newData(name);
    const server = await startDrawlist(folder, uri, env, checkout);
    const { secret } = await newUser(server, ['GAMESERVER']);
    builds.push({ name, server, mongo: new MongoClient(uri), secret, posts: env === webhooks, rounds: [] });
  }

  async function untilDelivered(count: number): Promise<void> {
    for (const deadline = Date.now() + CATCH_UP_LIMIT_MS; delays.size < count; await sleep(10))
      if (Date.now() > deadline) throw new Error(`Only ${delays.size} of ${count} wins were delivered.`);
  }

  async function measure({ server, mongo, secret, posts }: Build): Promise<Round> {
    const expected = posts ? delays.size + WINS : 0;
    let [rate, catchUpMs] = [NaN, NaN];
    const cpu = await cpuDuring(server, mongo, WINS, async () => {
      rate = await winsPerSecond(server, secret, WINS, (player) => 1 + player);
      catchUpMs = await timed(() => untilDelivered(expected));
      // The jobs that trail a round belong to it.
      await sleep(1000);
    });
    return { rate, catchUpMs, ...cpu };
  }

  try {
    for (const checkout of against) await start(checkout, {}, checkout);
    await start('Feed');
    await start('Feed and webhooks', webhooks);
    for (const build of builds) await measure(build);
    await repeated(rounds, async (round) => {
      for (const build of round % 2 ? builds.toReversed() : builds) build.rounds.push(await measure(build));
    });
  } finally {
    await Promise.all(builds.flatMap(({ server, mongo }) => [server.stop(), mongo.close()]));
    receiver.close();
  }

  const share = ({ rate }: Round, index: number): number => rate / (builds[0]?.rounds[index]?.rate ?? NaN);
  printTable(
    `${PLAYERS} players open and win, ${WINS} times a round`,
    builds.map(({ name, rounds: measured }) => ({
      Build: name,
      'Wins/s': median(measured.map(({ rate }) => rate)),
      'Share of the first': median(measured.map(share)).toFixed(2),
      'Server CPU µs a win': median(measured.map(({ cpu }) => cpu)),
      'Database CPU µs a win': median(measured.map(({ databaseCpu }) => databaseCpu)),
    })),
  );
  const measuredDelays = [...delays.values()].slice(WINS);
  printTable('From a win to its webhook', [
    {
      Delivered: measuredDelays.length,
      'Median ms': median(measuredDelays),
      'Longest ms': measuredDelays.reduce((longest, each) => Math.max(longest, each)),
      'Longest ms to catch up after a round': Math.max(
        ...(builds.at(-1)?.rounds ?? []).map(({ catchUpMs }) => catchUpMs),
      ),
    },
  ]);
}
