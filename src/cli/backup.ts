import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { OperatorError } from '../common/operator-error.ts';
import { figure } from '../common/refusal.ts';
import { readLastStart } from '../db/embedded/data-folder.ts';
import { readSettings } from '../server/settings.ts';
import { withProgress } from './progress.ts';
import { addStorageFlags, type StorageFlags, withStorage } from './with-storage.ts';

export function backupCommand(): Command {
  const command = new Command('backup')
    .description('Write one consistent snapshot of the database, whether or not a server is running')
    .argument('<file>')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', '\nExample:\n  drawlist backup monday.jsonl.gz');

  return addStorageFlags(command).action(async (file: string, flags: StorageFlags & { force?: boolean }) => {
    if (existsSync(file) && !flags.force)
      throw new OperatorError(`${file} exists. Choose another name, or add --force to replace it.`);
    const { mongodbUri, dataDir } = readSettings(flags, process.env);
    if (!mongodbUri && !(await readLastStart(dataDir))) {
      throw new OperatorError(
        `The folder ${dataDir} holds no drawlist data to back up. Set DRAWLIST_DATA_DIR or MONGODB_URI.`,
      );
    }
    const [{ backUp }, { COLLECTIONS }] = await Promise.all([
      import('../db/backup/backup.ts'),
      import('../server/storage.ts'),
    ]);
    const summary = await withStorage(flags, (db) =>
      withProgress('Documents written', undefined, (report) => backUp(db, Object.keys(COLLECTIONS), file, report)),
    );
    console.log(
      flags.json
        ? JSON.stringify({ file, ...summary })
        : `Wrote ${figure(summary.documents)} documents to ${file}, in format ${summary.formatVersion}.`,
    );
  });
}
