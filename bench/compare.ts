// drawlist beside its peers, in server CPU a request.
import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { type Load, load, median, printTable, repeated } from './measure.ts';
import { newReaders, nextRead, startPlay } from './mixed.ts';
import type { Dataset } from './seed.ts';
import { ADMIN_SECRET, checked, type Server, startDrawlist, startProgram } from './servers.ts';
import { type Cpu, cpuDuring } from './usage.ts';
import { isWebPage, type LiveMatch, prepareWebPages, WEB_OPERATIONS, webRequest } from './web-pages.ts';
import { CONNECTIONS, requestOf, type Seat, takeSeat, type Workload, WORKLOADS } from './workloads.ts';

/** A server warms up with this many requests, or for this long. */
const WARM_UP = { requests: 5000, seconds: 20 };
const WITHOUT_CACHE = ['textbook', 'mercurius', 'floor'];
const TIMES_SEEN: Partial<Record<Workload, number>> = { FIRST: 1, DETAIL: 2, BROWSE: 2 };
/** Rounds are equally long rather than equally large, so that each holds its share of garbage collection. */
const ROUND_SECONDS = 2.5;

interface Contender {
  name: string;
  server: Server;
  data: Dataset;
  seat: Seat;
  /** The tokens of those who read signed in. */
  readers: string[];
  liveMatches: LiveMatch[];
  /** When left out, it takes part in every workload. */
  runs?: (workload: Workload) => boolean;
  /** The build that keeps its data. */
  checkout?: string | undefined;
  /** Its latest rate, which sizes its next round. */
  perSecond?: number;
}

type Round = Load & Cpu;

export interface Plan {
  workloads: readonly Workload[];
  rounds: number;
}

export interface Figure {
  workload: Workload;
  name: string;
  cpu: number;
}

export async function compare(folder: string, data: Dataset, plan: Plan): Promise<Figure[]> {
  return runRounds(folder, await startContenders(folder, data), plan);
}

/** This build on much data, beside itself on the usual. */
export async function compareScales(folder: string, data: Dataset, usual: Dataset, plan: Plan): Promise<void> {
  const large = await startBuild(folder, 'drawlist', data);
  await runRounds(folder, [large, await startBuild(folder, 'drawlist at scale 1', usual)], plan);
}

/** This build beside others, such as the last release. Each has data of its own. */
export async function compareBuilds(
  folder: string,
  builds: { checkout?: string; data: Dataset }[],
  plan: Plan,
): Promise<void> {
  const contenders: Contender[] = [];
  for (const { checkout, data } of builds)
    contenders.push(await startBuild(folder, checkout ?? 'drawlist', data, checkout));
  await runRounds(folder, contenders, plan);
}

async function startBuild(folder: string, name: string, data: Dataset, checkout?: string): Promise<Contender> {
  const server = await startDrawlist(folder, data.uri, {}, checkout);
  const [seat, readers] = [await takeSeat(server), await newReaders(server)];
  return { name, data, checkout, server, seat, readers, liveMatches: await prepareWebPages(server, data) };
}

/** Prints a table for each workload, and stops the servers. Ratios are to the first contender. */
async function runRounds(folder: string, all: Contender[], { workloads, rounds }: Plan): Promise<Figure[]> {
  const first = all[0] as Contender;
  const mongo = new MongoClient(first.data.uri);
  const figures: Figure[] = [];
  try {
    for (const workload of workloads) {
      const contenders = all.filter(({ runs }) => runs?.(workload) ?? true);
      for (const contender of contenders) await warmUp(contender, workload);
      const results = contenders.map((): Round[] => []);
      const before = await countQueries(first);
      const stopPlay = workload === 'MIXED' ? await playOnEachDataset(folder, contenders) : undefined;
      for (let round = 0; round < rounds; round++) {
        const order = round % 2 ? contenders.toReversed() : contenders;
        for (const contender of order)
          results[contenders.indexOf(contender)]?.push(await measure(contender, workload, mongo));
      }
      const note = await stopPlay?.();
      const after = await countQueries(first);
      const cachedShare = (after.cached - before.cached) / (after.all - before.all);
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
      if (cachedShare) console.log(`\nShare of drawlist's queries that got a cached answer: ${cachedShare.toFixed(3)}`);
      if (note) console.log(`\n${note}`);
    }
  } finally {
    await Promise.all([mongo.close(), ...all.map(({ server }) => server.stop())]);
  }
  return figures;
}

async function countQueries({ server }: Contender): Promise<{ all: number; cached: number }> {
  const metrics = await (
    await fetch(`http://127.0.0.1:${server.port}/metrics`, { headers: { authorization: `Bearer ${ADMIN_SECRET}` } })
  ).text();
  const value = (series: string): number => parseFloat(metrics.split(`\n${series} `)[1] ?? '0');
  return {
    all: value('drawlist_requests_total{transport="http",type="query"}'),
    cached: value('drawlist_answer_cache_hits_total'),
  };
}

/** The function that it returns ends the play, and says how much there was. */
async function playOnEachDataset(folder: string, contenders: Contender[]): Promise<() => Promise<string>> {
  const stops: (() => Promise<number>)[] = [];
  for (const [data, checkout] of new Map(contenders.map(({ data, checkout }) => [data, checkout]))) {
    const server = await startDrawlist(folder, data.uri, {}, checkout);
    const stopPlay = await startPlay(server, data);
    stops.push(() => stopPlay().finally(() => server.stop()));
  }
  const startedAt = performance.now();
  return async () => {
    const wins = await Promise.all(stops.map((stop) => stop()));
    const seconds = (performance.now() - startedAt) / 1000;
    return `Wins a second meanwhile: ${wins.map((count) => (count / seconds).toFixed(1)).join(' and ')}`;
  };
}

async function startContenders(folder: string, data: Dataset): Promise<Contender[]> {
  const drawlist = await startBuild(folder, 'drawlist', data);
  const peer = async (name: string, env = {}, file = name): Promise<Contender> => ({
    ...drawlist,
    name,
    server: await startProgram(folder, [`peers/${file}.js`], { MONGODB_URI: data.uri, ...env }),
    seat: await takeSeat(drawlist.server),
  });
  const contenders = [
    drawlist,
    await peer('textbook'),
    await peer('mercurius'),
    { ...(await peer('cached')), runs: (workload: Workload) => !isWebPage(workload) },
    { ...(await peer('cached', {}, 'cached-roots')), runs: isWebPage },
  ];
  const answers = join(folder, 'answers.json');
  writeFileSync(answers, JSON.stringify(await checkAnswers(contenders)));
  return [...contenders, await peer('floor', { ANSWERS: answers })];
}

/** Throws unless all give the same answers. Returns one for each operation's name, for the floor to repeat. */
async function checkAnswers(all: Contender[]): Promise<Record<string, string>> {
  const samples: Record<string, string> = {};
  // Opening the matches changes the stats, which take a moment to settle.
  await sleep(3000);
  for (const workload of WORKLOADS.filter((each) => each !== 'MIXED')) {
    const contenders = all.filter(({ runs }) => runs?.(workload) ?? true);
    for (let place = 0; place < 1; place += 1 / 64) {
      const [own = '', ...others] = await Promise.all(
        contenders.map((contender) => contender.server.post(...nextRequest(contender, workload, 0, place))),
      );
      for (const other of others) deepStrictEqual(JSON.parse(other), JSON.parse(own));
      samples[isWebPage(workload) ? WEB_OPERATIONS[workload].operationName : workload] = checked(own);
    }
  }
  return samples;
}

function nextRequest(
  { data, seat, readers, liveMatches }: Contender,
  workload: Workload,
  connection: number,
  place: number,
): Parameters<Server['post']> {
  if (isWebPage(workload)) return webRequest(workload, data, liveMatches, place);
  if (workload !== 'MIXED') return requestOf(workload, data, seat, connection, place);
  const read = nextRead(readers);
  return [requestOf(read.operation, data, seat, connection, read.place)[0], read.secret];
}

function run(contender: Contender, workload: Workload, count: number, place: (index: number) => number): Promise<Load> {
  return load(count, CONNECTIONS, async (connection, index) =>
    checked(await contender.server.post(...nextRequest(contender, workload, connection, place(index)))),
  );
}

/**
 * A server with a cache sees every page, as a long-running one has: twice, if its answer can be cached. MIXED finds it as
 * the workloads before have left it.
 */
async function warmUp(contender: Contender, workload: Workload): Promise<void> {
  const pages = contender.data.encounters;
  const times = WITHOUT_CACHE.includes(contender.name) ? 0 : (TIMES_SEEN[workload] ?? 0);
  await run(contender, workload, times * pages, (index) => (Math.floor(index / times) + 0.5) / pages);
  const [step, end] = [500, performance.now() + 1000 * WARM_UP.seconds];
  for (let sent = 0; sent < WARM_UP.requests && performance.now() < end; sent += step)
    contender.perSecond = (await run(contender, workload, step, Math.random)).perSecond;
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
