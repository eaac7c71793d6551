// The figures in docs/scaling.md. On Linux, after a build: npx tsx test/sharded/measure.js
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createClient } from 'graphql-ws';
import { pino } from 'pino';
import WebSocket from 'ws';
import { connect, disconnect } from '../../dist/db/database.js';
import { findMongod } from '../../dist/storage/embedded/binary.js';
import { freePort } from '../../dist/storage/embedded/endpoint.js';
import { eventually, together } from '../support/waiting.js';
import { World } from '../support/world.js';
import { SHARDS, startCluster } from './cluster.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const SECRET = 'the-first-admin-secret';
const PLAYERS = 16;
const MORE_NODES = 4;
const ADD_ONE = { instanceId: 1, operation: 'ADD', amount: 1 };

const cluster = await startCluster(
  (await findMongod({ given: process.env.DRAWLIST_MONGOD, report: console.error })).path,
);
const uri = `mongodb://${cluster.routers[0]}/measured`;
const PORT = String(await freePort());
const env = { MONGODB_URI: uri, PORT, DRAWLIST_ADMIN_TOKEN: SECRET, DRAWLIST_RATE_LIMIT: '0' };
const feeds = [];
let node;

function cpuMs({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

/** Prints the CPU of each kind of process, in ms for each of `count`. */
async function measure(label, count, work) {
  const of = (...names) => names.map((name) => cluster.children.get(name));
  const kinds = { node: node ? [node] : [], mongos: of('mongos-0'), shards: of(...SHARDS), config: of('settings') };
  const read = () => Object.values(kinds).map((children) => children.reduce((sum, child) => sum + cpuMs(child), 0));
  const [before, startedAt] = [read(), Date.now()];
  await work();
  const used = read().map((ms, index) => `${Object.keys(kinds)[index]} ${((ms - before[index]) / count).toFixed(2)}`);
  console.log(`${label}: ${used.join(', ')} (in ${Date.now() - startedAt} ms)`);
}

async function repeat(times, call) {
  for (let count = 0; count < times; count++) await call();
}

try {
  execFileSync(process.execPath, [MAIN, 'shard'], { env });
  await measure('A second without a node', 4, () => sleep(4000));
  node = spawn(process.execPath, [MAIN, 'serve'], { env, stdio: 'ignore' });
  const world = new World(`http://127.0.0.1:${PORT}`, SECRET);
  const gameserver = await eventually(() => world.user('GAMESERVER'), 60_000);
  const encounterId = await world.encounter(world.admin);
  const attempts = await together(PLAYERS, async () => ({ encounterId, user: (await world.user()).address }));
  const open = async (attempt) => (await gameserver.ask('doEncounter', attempt, 'match { id }')).match.id;
  const act = (matchId) => gameserver.ask('modifyValue', { matchId, input: ADD_ONE }, 'match { version }');

  const openAndWin = (attempt) => open(attempt).then(() => gameserver.ask('closeEncounter', { ...attempt, won: true }));
  const winEach = (times) => Promise.all(attempts.map((attempt) => repeat(times, () => openAndWin(attempt))));
  await winEach(2);
  await measure('Opening and winning a match', 8 * PLAYERS, () => winEach(8));

  const ids = await Promise.all(attempts.map(open));
  const play = (times) => Promise.all(ids.map((id) => repeat(times, () => act(id))));
  await play(128);
  await measure('An action', 128 * PLAYERS, () => play(128));
  await measure('A second with an idle node', 4, () => sleep(4000));

  const client = createClient({ url: `ws://127.0.0.1:${PORT}/graphql`, webSocketImpl: WebSocket });
  const versions = client.iterate({ query: `subscription { matchChanged(id: "${ids[0]}") { version } }` });
  await versions.next();
  const delays = [];
  await repeat(30, async () => {
    await sleep((delays.length * 67) % 300);
    const startedAt = Date.now();
    await Promise.all([act(ids[0]), versions.next()]);
    delays.push(Date.now() - startedAt);
  });
  await client.dispose();
  delays.sort((a, b) => a - b);
  console.log(`From an action to its subscriber: median ${delays[15]} ms, slowest ${delays.at(-1)} ms`);

  // Each has the two streams of a node whose subscribers watch other matches.
  await repeat(MORE_NODES, async () => {
    const db = await connect({ uri }, pino(), { watched: ['cards'] });
    feeds.push(db);
    db.changes.start();
    db.changes.follow('matches', { changed() {}, reset() {} }).add('another match');
  });
  await sleep(1000);
  await measure(`A second with the streams of ${MORE_NODES} more nodes`, 4, () => sleep(4000));
  await measure('An action, with those streams', 128 * PLAYERS, () => play(128));
} finally {
  await Promise.all(feeds.map(disconnect));
  if (node?.kill('SIGKILL')) await once(node, 'exit');
  await cluster.stop();
}
