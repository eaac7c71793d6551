import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf } from '../common/operator-error.ts';
import { backupCommand } from './backup.ts';
import { loadEnvFile } from './env-file.ts';
import { restoreCommand } from './restore.ts';
import { serveCommand } from './serve.ts';

export async function run(argv: string[]): Promise<void> {
  const { version, description } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
  ) as Record<'version' | 'description', string>;
  const program = new Command('drawlist').description(description).version(version);
  for (const command of [serveCommand(), backupCommand(), restoreCommand()]) program.addCommand(command);

  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    loadEnvFile();
    await program.parseAsync(argv);
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
