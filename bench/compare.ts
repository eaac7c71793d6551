// drawlist beside its peers, in server CPU a request.
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { type Load, load, median, printTable, repeated } from './measure.ts';
import type { Dataset } from './seed.ts';
import { checked, type Server, startDrawlist, startProgram } from './servers.ts';
import { type Cpu, cpuDuring } from './usage.ts';
import { CONNECTIONS, requestOf, type Seat, takeSeat, type Workload, WORKLOADS } from './workloads.ts';

const WARM_UP = 5000;
/** Rounds are equally long rather than equally large, so that each holds its share of garbage collection. */
const ROUND_SECONDS = 2.5;

interface Contender {
  name: string;
  server: Server;
  data: Dataset;
  seat: Seat;
  /** Its latest rate, which sizes its next round. */
  perSecond?: number;
}

type Round = Load & Cpu;

export interface Figure {
  workload: Workload;
  name: string;
  cpu: number;
}

/** With `baseline`, a second drawlist on that smaller dataset takes part in the same rounds. */
export async function compare(folder: string, data: Dataset, rounds: number, baseline?: Dataset): Promise<Figure[]> {
  return runRounds(await startContenders(folder, data, baseline), WORKLOADS, rounds);
}

/** This build beside others, such as the last release. Each has data of its own. */
export async function compareBuilds(
  folder: string,
  builds: { checkout?: string; data: Dataset }[],
  rounds: number,
): Promise<void> {
  const contenders: Contender[] = [];
  for (const { checkout, data } of builds) {
    const server = await startDrawlist(folder, data.uri, {}, checkout);
    contenders.push({ name: checkout ?? 'drawlist', data, server, seat: await takeSeat(server) });
  }
  await runRounds(contenders, WORKLOADS, rounds);
}

/** Prints a table for each workload, and stops the servers. Ratios are to the first contender. */
async function runRounds(contenders: Contender[], workloads: readonly Workload[], rounds: number): Promise<Figure[]> {
  const mongo = new MongoClient((contenders[0] as Contender).data.uri);
  const figures: Figure[] = [];
  try {
    for (const workload of workloads) {
      for (const contender of contenders) contender.perSecond = (await warmUp(contender, workload)).perSecond;
      const results = contenders.map((): Round[] => []);
      for (let round = 0; round < rounds; round++) {
        const order = round % 2 ? contenders.toReversed() : contenders;
        for (const contender of order)
          results[contenders.indexOf(contender)]?.push(await measure(contender, workload, mongo));
      }
      const rows = await repeated(contenders.length, async (index) => {
        const [{ name, server }, own] = [contenders[index] as Contender, results[index] ?? []];
        const of = (field: keyof Round): number => median(own.map((round) => round[field]));
        const ratios = own.map((round, at) => (results[0]?.[at]?.cpu ?? NaN) / round.cpu);
        figures.push({ workload, name, cpu: of('cpu') });
        return {
          Server: name,
          'CPU µs': of('cpu'),
          'drawlist ÷ this (range)':
            index === 0
              ? ''
              : `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)})`,
          'Database CPU µs': of('databaseCpu'),
          'Requests/s': of('perSecond'),
          'p99 ms': of('p99'),
          'Peak MB': (await server.usage()).peakBytes / 1e6,
        };
      });
      printTable(workload, rows);
    }
  } finally {
    await Promise.all([mongo.close(), ...contenders.map(({ server }) => server.stop())]);
  }
  return figures;
}

async function startContenders(folder: string, data: Dataset, baseline?: Dataset): Promise<Contender[]> {
  const drawlist = await startDrawlist(folder, data.uri);
  const peer = async (name: string, env = {}): Promise<Contender> => ({
    name,
    data,
    server: await startProgram(folder, [`peers/${name}.js`], { MONGODB_URI: data.uri, ...env }),
    seat: await takeSeat(drawlist),
  });
  const contenders = [
    { name: 'drawlist', data, server: drawlist, seat: await takeSeat(drawlist) },
    await peer('textbook'),
    await peer('mercurius'),
  ];
  contenders.push(await peer('floor', { ANSWERS: JSON.stringify(await checkAnswers(contenders)) }));
  if (baseline) {
    const server = await startDrawlist(folder, baseline.uri);
    contenders.push({ name: 'drawlist at scale 1', data: baseline, server, seat: await takeSeat(server) });
  }
  return contenders;
}

/** Throws unless all give the same answers. Returns one of each workload, for the floor to repeat. */
async function checkAnswers(contenders: Contender[]): Promise<Record<string, string>> {
  const samples: Record<string, string> = {};
  // Opening the matches changes the stats, which take a moment to settle.
  await sleep(3000);
  for (const workload of WORKLOADS) {
    for (let place = 0; place < 1; place += 1 / 64) {
      const [own = '', ...others] = await Promise.all(
        contenders.map(({ server, data, seat }) => server.post(...requestOf(workload, data, seat, 0, place))),
      );
      for (const other of others) deepStrictEqual(JSON.parse(other), JSON.parse(own));
      samples[workload] = checked(own);
    }
  }
  return samples;
}

function run(
  { server, data, seat }: Contender,
  workload: Workload,
  count: number,
  place: (index: number) => number,
): Promise<Load> {
  return load(count, CONNECTIONS, async (connection, index) =>
    checked(await server.post(...requestOf(workload, data, seat, connection, place(index)))),
  );
}

/** A server with a cache sees every encounter once, as a long-running one has. */
function warmUp(contender: Contender, workload: Workload): Promise<Load> {
  const count =
    workload === 'DETAIL' && contender.name.startsWith('drawlist')
      ? Math.max(WARM_UP, contender.data.encounters)
      : WARM_UP;
  return run(contender, workload, count, (index) => (index + 0.5) / count);
}

async function measure(contender: Contender, workload: Workload, mongo: MongoClient): Promise<Round> {
  const count = Math.ceil(ROUND_SECONDS * (contender.perSecond ?? 1000));
  let result: Load = { perSecond: NaN, p99: NaN };
  const used = await cpuDuring(contender.server, mongo, count, async () => {
    result = await run(contender, workload, count, Math.random);
  });
  contender.perSecond = result.perSecond;
  return { ...result, ...used };
}
