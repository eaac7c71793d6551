// Loading the command takes far longer than most of its runs, so a process that has loaded it serves one run after another.
import { fork } from 'node:child_process';
import { once } from 'node:events';

/** What a host writes to stdout and stderr after each run, with the exit status. */
const END = /\0END (\d+)\0$/;

/** Otherwise V8 optimizes the HTTP parser of `fetch` in each process, which takes a fifth of a short command's CPU. */
export const NODE_FLAGS = ['--liftoff-only'];

const idle = [];

function startHost() {
  const host = fork(new URL('command-host.js', import.meta.url), {
    env: { NODE_ENV: 'production' },
    execArgv: [...NODE_FLAGS, '--no-flush-bytecode'],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  for (const stream of [host.stdout, host.stderr]) stream.setEncoding('utf8');
  return Object.assign(host, { exited: once(host, 'exit') });
}

/** Fills `run[name]` from that stream. Answers the run's exit status, or undefined if the host itself has ended. */
function readRun(host, run, name) {
  return new Promise((resolve) => {
    const finish = (status) => (host[name].off('data', add).off('end', finish), resolve(status));
    function add(text) {
      run[name] += text;
      const [mark, status] = END.exec(run[name].slice(-20)) ?? [];
      if (!mark) return;
      run[name] = run[name].slice(0, -mark.length);
      finish(Number(status));
    }
    host[name].on('data', add).on('end', finish);
  });
}

/** Answers a run as `launch` in `command.ts` does, but without its `child`. */
export function launchInHost(args, env, cwd) {
  const host = idle.pop() ?? startHost();
  const handles = [host, host.channel, host.stdout, host.stderr];
  for (const handle of handles) handle.ref();
  const run = { stdout: '', stderr: '' };
  let hasEnded = false;

  async function end() {
    const [, status] = await Promise.all([readRun(host, run, 'stdout'), readRun(host, run, 'stderr')]);
    hasEnded = true;
    const { stdout, stderr } = run;
    // Wrong usage ends the process, and so does a kill.
    if (status === undefined) return { status: (await host.exited)[0], stdout, stderr };
    for (const handle of handles) handle.unref();
    idle.push(host);
    return { status, stdout, stderr };
  }

  // The host signals itself, so that a late signal cannot reach its next run.
  function stop(signal = 'SIGTERM') {
    if (!hasEnded) host.send({ signal }, () => {});
    return run.ended;
  }

  host.send({ args, env, cwd });
  return Object.assign(run, { ended: end(), stop });
}
