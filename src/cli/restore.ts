import { Command } from 'commander';
import { figure } from '../common/refusal.ts';
import { withProgress } from './progress.ts';
import { addStorageFlags, type StorageFlags, withStorage } from './with-storage.ts';

export function restoreCommand(): Command {
  const command = new Command('restore')
    .description('Fill an empty database from a backup')
    .argument('<file>')
    .addHelpText('after', '\nExample:\n  drawlist restore monday.jsonl.gz --data-dir restored');

  return addStorageFlags(command).action(async (file: string, flags: StorageFlags) => {
    const [{ restore, verifyBackup }, { COLLECTIONS }] = await Promise.all([
      import('../db/backup/restore.ts'),
      import('../server/storage.ts'),
    ]);
    const collections = Object.keys(COLLECTIONS);
    const summary = await withProgress('Documents checked', undefined, (report) =>
      verifyBackup(file, collections, report),
    );
    await withStorage(flags, (db) =>
      withProgress('Restoring', summary.documents, (report) => restore(db, collections, file, report)),
    );
    console.log(
      flags.json
        ? JSON.stringify({ file, ...summary })
        : `Restored ${figure(summary.documents)} documents from ${file}, in format ${summary.formatVersion}.`,
    );
  });
}
