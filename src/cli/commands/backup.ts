import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { OperatorError } from '../../common/operator-error.ts';
import { formatNumber, quote } from '../../common/text.ts';
import type { BackupSummary } from '../../storage/backup/file.ts';
import { addStorageFlags, requireData, type StorageFlags, withStorage } from '../flags/storage.ts';
import { exitOnSignals } from '../signals.ts';
import { printNote } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

export function backupCommand(): Command {
  const command = new Command('backup')
    .description('Write one consistent snapshot of the database, whether or not a server is running')
    .argument('<file>')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', '\nExample:\n  drawlist backup monday.jsonl.gz');

  return addStorageFlags(command).action(async (file: string, flags: StorageFlags & { force?: boolean }) => {
    if (existsSync(file) && !flags.force)
      throw new OperatorError(`${file} exists. Choose another name, or add --force to replace it.`);
    await requireData(flags, 'back up');
    const [{ backUp }, { keepingSnapshot }, { backupCollections, unknownCollections }] = await Promise.all([
      import('../../storage/backup/backup.ts'),
      import('../../storage/backup/snapshot-window.ts'),
      import('../../storage/collections.ts'),
    ]);
    exitOnSignals();
    const summary = await withStorage(flags, async (db, { embedded }) => {
      const write = (): Promise<BackupSummary> =>
        withProgress('Documents written', undefined, (report) => backUp(db, backupCollections(), file, report));
      const written = await (embedded ? keepingSnapshot(db, write) : write());
      for (const name of await unknownCollections(db))
        printNote(`The collection ${quote(name)} is not one of drawlist's, and is left out.`);
      return written;
    });
    console.log(
      flags.json
        ? JSON.stringify({ file, ...summary })
        : `Wrote ${formatNumber(summary.documents)} documents to ${file}, in format ${summary.formatVersion}.`,
    );
  });
}
