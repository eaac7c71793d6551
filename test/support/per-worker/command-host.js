// Runs the built command once for each message. See `command-hosts.ts`.
import { once } from 'node:events';
import { run } from '../../../dist/cli/program.js';

let isRunning = false;

/** A run ends where a process of its own would: once nothing keeps the event loop alive. */
async function runToEnd({ args, env, cwd }) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, { NODE_ENV: 'production' }, env);
  process.chdir(cwd);
  process.exitCode = 0;

  isRunning = true;
  process.channel.unref();
  await run([process.execPath, 'drawlist', ...args]);
  await once(process, 'beforeExit');
  process.channel.ref();
  isRunning = false;

  process.emit('exit', process.exitCode);
  for (const event of ['exit', 'SIGINT', 'SIGTERM', 'unhandledRejection']) process.removeAllListeners(event);
  process.stdout.removeAllListeners('error');
  for (const stream of [process.stdout, process.stderr]) stream.write(`\0END ${process.exitCode}\0`);
}

process.on('message', ({ signal, ...command }) => {
  if (!signal) void runToEnd(command);
  else if (isRunning) process.kill(process.pid, signal);
});
process.on('disconnect', () => process.exit());
