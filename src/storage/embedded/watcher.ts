// A process of its own that stands between the server and `mongod`, because a plain child outlives a parent that is
// killed. Usage: watcher FOLDER_TO_REMOVE MONGOD ARGUMENT...
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';

export type WatcherMessage = { pid: number } | { listening: true } | { problem: string };

const WAITING_FOR_CONNECTIONS = 23016;
const GRACE_MS = 20_000;

const [privateFolder = '', program = '', ...options] = process.argv.slice(2);
const mongod = spawn(program, options, { stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });

function tell(message: WatcherMessage): void {
  if (process.connected) process.send?.(message, () => undefined);
}

function stop(): void {
  mongod.kill();
  setTimeout(() => mongod.kill('SIGKILL'), GRACE_MS).unref();
}

if (mongod.pid) tell({ pid: mongod.pid });
mongod.on('error', (error) => tell({ problem: error.message }));
createInterface(mongod.stderr).on('line', (problem) => tell({ problem }));
createInterface(mongod.stdout).on('line', (line) => {
  if (line.includes(`"id":${WAITING_FOR_CONNECTIONS},`)) tell({ listening: true });
  else if (/"s":"[EF]"/.test(line)) tell({ problem: line.slice(line.indexOf('"msg"'), 1000) });
});

process.on('disconnect', stop);
// The server may have died while this module was loading.
if (!process.connected) stop();
// A service manager signals every process at once, and the server needs its database to finish the requests in flight.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);

mongod.on('close', (status) => {
  rmSync(privateFolder, { recursive: true, force: true });
  setImmediate(() => process.exit(status ?? 1));
});
