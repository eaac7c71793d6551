import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf } from '../common/operator-error.ts';
import { backupCommand } from './backup.ts';
import { cardsExportCommand } from './cards-export.ts';
import { cardsImportCommand } from './cards-import.ts';
import { encountersCreateCommand } from './encounters-create.ts';
import { loadEnvFile } from './env-file.ts';
import { restoreCommand } from './restore.ts';
import { schemaCommand } from './schema.ts';
import { serveCommand } from './serve.ts';
import { usersCreateCommand } from './users-create.ts';

export async function run(argv: string[]): Promise<void> {
  const { version, description } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
  ) as Record<'version' | 'description', string>;
  const program = new Command('drawlist').description(description).version(version);
  const commands = [
    serveCommand(),
    group('cards', 'Import and export cards', cardsImportCommand(), cardsExportCommand()),
    group('encounters', 'Create encounters', encountersCreateCommand()),
    group('users', 'Create users', usersCreateCommand()),
    schemaCommand(),
    backupCommand(),
    restoreCommand(),
  ];
  for (const command of commands) program.addCommand(command);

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

function group(name: string, description: string, ...commands: Command[]): Command {
  return commands.reduce((parent, command) => parent.addCommand(command), new Command(name).description(description));
}
