// Runs the built `drawlist` command, as its users do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../src/storage/embedded/endpoint.ts';
import { folderForDatabases } from './database-folder.ts';
import { METRICS_SECRET } from './metrics.ts';
import { launchInHost, NODE_FLAGS } from './per-worker/command-hosts.ts';
import { atEnd, scratchFolder } from './scratch.ts';
import { eventually } from './waiting.ts';
import { World } from './world.ts';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

const OWN_SETTINGS = /^(DRAWLIST_|MONGODB_URI$|PORT$|HOST$|LOG_LEVEL$|NODE_ENV$|NODE_EXTRA_CA_CERTS$)/;

/** It has none of the developer's own settings. */
function environmentWith(env) {
  const inherited = Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name));
  const all = Object.entries({ ...Object.fromEntries(inherited), DRAWLIST_MONGOD: process.env.TEST_MONGOD, ...env });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** Starts the command in a new process. `stdout` and `stderr` fill as it runs. `through` is a command that runs it. */
export function launch(args, { env, cwd = scratchFolder(), main = MAIN, input = '', through = [] } = {}) {
  const [program, ...all] = [...through, process.execPath, ...NODE_FLAGS, main, ...args];
  const child = spawn(program, all, { cwd, env: environmentWith(env) });
  const run = { child, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (run[name] += text));
  child.stdin.on('error', () => {}).end(input);
  run.ended = once(child, 'close').then(([status]) => ({ status, stdout: run.stdout, stderr: run.stderr }));
  run.stop = (signal = 'SIGTERM') => (child.kill(signal), run.ended);
  atEnd(run.stop);
  return run;
}

/** Runs the command to its end, and answers `{ status, stdout, stderr }`. */
export function drawlist(args, options) {
  return launch(args, options).ended;
}

function launchHosted(args, { env, cwd = scratchFolder() } = {}) {
  const run = launchInHost(args, environmentWith(env), cwd);
  atEnd(run.stop);
  return run;
}

/** The same, in a process that is used again, and so much quicker. It takes only `env` and `cwd`, and no setting of Node's own. */
export function drawlistInHost(args, options) {
  return launchHosted(args, options).ended;
}

/** A `drawlist serve` process that has printed its ready line. It is a `World`. Its database is embedded unless `env` says otherwise. */
export function startServer(options) {
  return serve(launch, options);
}

/** The same, in a process that is used again. For tests that are not about the process itself. */
export function startServerInHost(options) {
  return serve(launchHosted, options);
}

async function serve(start, { args = [], env: given, ...options } = {}) {
  const env = {
    PORT: String(await freePort()),
    DRAWLIST_DATA_DIR: scratchFolder(folderForDatabases()),
    DRAWLIST_ADMIN_TOKEN: 'the-first-admin-secret',
    DRAWLIST_METRICS_TOKEN: METRICS_SECRET,
    DRAWLIST_RATE_LIMIT: '0',
    LOG_LEVEL: 'warn',
    ...given,
  };
  const run = start(['serve', ...args], { env, ...options });
  let ended;
  void run.ended.then((result) => (ended = result));
  await eventually(() => expect(ended !== undefined || run.stdout.includes('/graphql')).toBe(true), 60_000);
  if (ended) throw new Error(`The server did not start: ${ended.stderr}`);
  return Object.assign(new World(`http://127.0.0.1:${env.PORT}`, env.DRAWLIST_ADMIN_TOKEN), {
    env,
    run,
    stop: run.stop,
  });
}
