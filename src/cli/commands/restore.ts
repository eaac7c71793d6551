import { Command } from 'commander';
import { formatNumber } from '../../common/text.ts';
import { addStorageFlags, type StorageFlags, withStorage } from '../flags/storage.ts';
import { withProgress } from '../terminal/progress.ts';

export function restoreCommand(): Command {
  const command = new Command('restore')
    .description('Fill an empty database from a backup')
    .argument('<file>')
    .addHelpText('after', '\nExample:\n  drawlist restore monday.jsonl.gz --data-dir restored');

  return addStorageFlags(command).action(async (file: string, flags: StorageFlags) => {
    const [{ restore, verifyBackup }, { backupCollections }] = await Promise.all([
      import('../../storage/backup/restore.ts'),
      import('../../storage/collections.ts'),
    ]);
    const collections = backupCollections();
    const summary = await withProgress('Documents checked', undefined, (report) =>
      verifyBackup(file, collections, report),
    );
    await withStorage(flags, (db) =>
      withProgress('Restoring', summary.documents, (report) => restore(db, collections, file, report)),
    );
    console.log(
      flags.json
        ? JSON.stringify({ file, ...summary })
        : `Restored ${formatNumber(summary.documents)} documents from ${file}, in format ${summary.formatVersion}.`,
    );
  });
}
