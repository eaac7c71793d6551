import { fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '../../common/operator-error.ts';
import { NO_SPACE } from '../../db/errors.ts';
import { dataDiskFull } from '../full-disk.ts';
import { findMongod, type MongodSearch } from './binary.ts';
import { filesOf, isOwnerAlive, makeDataFolder, readLastStart, writeLastStart } from './data-folder.ts';
import { type Endpoint, loopbackEndpoint, socketEndpoint } from './endpoint.ts';
import { mongodEnvironment } from './identify.ts';
import { becomePrimary, REPLICA_SET } from './primary.ts';
import { ownLastStart, withAdmin } from './running.ts';
import type { WatcherMessage } from './watcher.ts';

/** How long the `mongod` of a server that was just killed may take to let go of the folder. */
const HANDOVER_MS = 30_000;
/** A killed process looks alive until its parent has collected it. */
const OWNER_DOUBT_MS = 1500;

export interface EmbeddedMongod {
  uri: string;
  /** Settles with the cause once `mongod` has gone, asked to or not. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

export interface EmbeddedOptions {
  dataDir: string;
  mongod?: string | undefined;
  report: MongodSearch['report'];
  makeEndpoint?: () => Promise<Endpoint>;
}

/** Starts a private one-member replica set on the data folder. It stops when this process ends, however that happens. */
export async function startEmbeddedMongod(options: EmbeddedOptions): Promise<EmbeddedMongod> {
  const { dataDir, report, makeEndpoint = process.platform === 'win32' ? loopbackEndpoint : socketEndpoint } = options;
  await makeDataFolder(dataDir);
  const binary = await findMongod({
    given: options.mongod,
    writtenBy: (await readLastStart(dataDir))?.mongodVersion,
    report,
  });

  for (const startedAt = Date.now(); ; await sleep(100)) {
    const endpoint = await makeEndpoint();
    const { listening, ...mongod } = launch(binary.path, dataDir, endpoint);
    const failure = await Promise.race([listening, mongod.ended]);
    if (failure !== undefined) {
      if (!failure.includes('DBPathInUse')) throw new OperatorError(`The embedded database did not start: ${failure}`);
      await reclaimFolder(dataDir, Date.now() - startedAt);
      continue;
    }
    try {
      await writeLastStart(dataDir, { mongodVersion: binary.version, ownerPid: process.pid, uri: endpoint.uri });
      await becomePrimary(endpoint, mongod.ended);
      return mongod;
    } catch (error) {
      await mongod.stop();
      throw error;
    }
  }
}

function launch(
  program: string,
  dataDir: string,
  endpoint: Endpoint,
): EmbeddedMongod & { listening: Promise<undefined> } {
  const options = [
    ...['--dbpath', filesOf(dataDir), '--replSet', REPLICA_SET, ...endpoint.options],
    ...['--oplogSize', '512', '--wiredTigerCacheSizeGB', '1'],
    ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
    ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  ];
  // Detached, so that Ctrl-C reaches the server alone, which stops the database last.
  const watcher = fork(new URL('watcher.js', import.meta.url), [endpoint.privateFolder, program, ...options], {
    detached: true,
    env: mongodEnvironment(),
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let pid: number | undefined;
  let problem: string | undefined;

  const listening = new Promise<undefined>((resolve) => {
    watcher.on('message', (message: WatcherMessage) => {
      if ('pid' in message) pid = message.pid;
      else if ('listening' in message) resolve((problem = undefined));
      else if (NO_SPACE.test(message.problem)) problem = dataDiskFull(dataDir);
      else problem ??= message.problem;
    });
  });
  const ended = new Promise<string>((resolve) => {
    watcher.on('exit', (_status, signal) => {
      try {
        if (signal && pid) process.kill(pid, 'SIGKILL');
      } catch {
        // It went with its watcher.
      }
      // The last message may arrive just after the exit.
      setTimeout(() => resolve(problem ?? 'mongod was stopped or killed.'), 20);
    });
  });

  async function stop(): Promise<void> {
    if (watcher.connected) watcher.disconnect();
    await ended;
  }
  return { uri: endpoint.uri, listening, ended, stop };
}

/** Another `mongod` holds the folder. That of a live server is left alone; one whose server has died is told to stop. */
async function reclaimFolder(dataDir: string, waitedMs: number): Promise<void> {
  const last = await ownLastStart(dataDir);
  const owned = last && isOwnerAlive(last);
  if (waitedMs > (owned ? OWNER_DOUBT_MS : HANDOVER_MS)) {
    const user = owned ? `another drawlist (process ${last.ownerPid})` : 'another mongod';
    throw new OperatorError(
      `The data folder ${dataDir} is in use by ${user}. Stop it, or set another DRAWLIST_DATA_DIR.`,
    );
  }
  // A server that obeys drops the connection, so an error says nothing.
  if (last && !owned)
    await withAdmin(last.uri, (admin) => admin.command({ shutdown: 1, force: true, timeoutSecs: 0 }), 200).catch(
      () => undefined,
    );
}
