import { Command } from 'commander';
import { addSettingFlags } from '../../flags/settings.ts';
import { addStorageFlags } from '../../flags/storage.ts';
import type { MigrateFlags } from './run.ts';

export function migrateCommand(): Command {
  const command = new Command('migrate')
    .description("Bring the database to this release's format and build its indexes, as a start would")
    .option('--dry-run', 'list the migrations that are due, and change nothing')
    .addHelpText(
      'after',
      '\nIf it is cut off, run it again: it goes on where it stopped.\n\nExample:\n  drawlist migrate',
    );

  return addSettingFlags(addStorageFlags(command), ['addressPrefix']).action(async (flags: MigrateFlags) => {
    const { runMigrate } = await import('./run.ts');
    await runMigrate(flags);
  });
}
