// Runs shell commands for the other scripts. It is used before any dependency is installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs the lanes side by side, and each lane's commands in order until one fails. Returns the commands that failed.
 * Output goes to stderr, because `npm pack` prints the tarball's name on stdout.
 * @param {string[][]} lanes
 */
export async function runLanes(lanes, cwd = '.') {
  /** @param {string[]} commands */
  async function runLane(commands) {
    for (const command of commands) {
      const [status] = await once(spawn(command, { cwd, shell: true, stdio: ['ignore', 2, 2] }), 'close');
      if (status !== 0) return [command];
    }
    return [];
  }
  return (await Promise.all(lanes.map(runLane))).flat();
}
