import { chmod, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { messageOf, OperatorError } from '../../common/operator-error.ts';

/** Left in the folder by whoever last started `mongod` on it. */
export interface LastStart {
  mongodVersion: string;
  ownerPid: number;
  uri: string;
}

/** The database's files have a folder of their own, so that it can be private whatever the data folder is. */
export function filesOf(dataDir: string): string {
  return resolve(dataDir, 'mongodb');
}

function recordOf(dataDir: string): string {
  return join(filesOf(dataDir), 'drawlist.json');
}

export async function makeDataFolder(dataDir: string): Promise<void> {
  try {
    await mkdir(filesOf(dataDir), { recursive: true, mode: 0o700 });
    await chmod(filesOf(dataDir), 0o700);
  } catch (error) {
    throw new OperatorError(`DRAWLIST_DATA_DIR is ${dataDir}, which cannot be written: ${messageOf(error)}`);
  }
}

export async function readLastStart(dataDir: string): Promise<LastStart | undefined> {
  const json = await readFile(recordOf(dataDir), 'utf8').catch(() => undefined);
  return json ? (JSON.parse(json) as LastStart) : undefined;
}

export async function writeLastStart(dataDir: string, start: LastStart): Promise<void> {
  const draft = `${recordOf(dataDir)}.new`;
  await writeFile(draft, JSON.stringify(start), { mode: 0o600, flush: true });
  await rename(draft, recordOf(dataDir));
}

export function isOwnerAlive({ ownerPid }: LastStart): boolean {
  try {
    return ownerPid !== process.pid && process.kill(ownerPid, 0);
  } catch {
    return false;
  }
}
