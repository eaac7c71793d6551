// A backup is gzipped JSON lines: a header, one line a document in Extended JSON, and a last line that counts them.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BSON, type Document } from 'mongodb';
import { z } from 'zod';
import { messageOf, OperatorError } from '../../common/operator-error.ts';
import { FORMAT_VERSION, newerFormat } from '../migrations/list.ts';

const HEADER = z.object({ drawlistBackup: z.literal(true), formatVersion: z.int().min(1), takenAt: z.string() });
const ENTRY = z.object({
  collection: z.string(),
  document: z.custom<Document>((value) => typeof value === 'object' && value !== null),
});
const END = z.object({ documents: z.int() });
/** Several times the largest document, so that a file which is no backup cannot fill the memory. */
const MAX_LINE_LENGTH = 64 * 2 ** 20;

export type Entry = z.infer<typeof ENTRY>;

export interface BackupSummary {
  formatVersion: number;
  documents: number;
}

export function toLine(line: z.infer<typeof HEADER> | Entry | z.infer<typeof END>): string {
  return `${BSON.EJSON.stringify(line)}\n`;
}

/** Hands over each document in turn. It throws, at the latest at the end, unless the file is one whole backup. */
export async function readBackup(path: string, take: (entry: Entry) => Promise<void> | void): Promise<BackupSummary> {
  let formatVersion: number | undefined;
  let expected: number | undefined;
  let documents = 0;

  for await (const line of linesOf(path)) {
    if (formatVersion === undefined) {
      formatVersion = HEADER.safeParse(line).data?.formatVersion;
      if (formatVersion === undefined) throw notABackup(path);
      if (formatVersion > FORMAT_VERSION) throw newerFormat(path, formatVersion);
      continue;
    }
    const entry = ENTRY.safeParse(line).data;
    if (expected !== undefined) throw damaged(path, 'it goes on after its last line');
    if (entry) {
      documents++;
      await take(entry);
    } else if ((expected = END.safeParse(line).data?.documents) === undefined)
      throw damaged(path, `line ${documents + 2} is not a document`);
  }
  if (formatVersion === undefined) throw notABackup(path);
  if (expected !== documents)
    throw damaged(
      path,
      expected === undefined ? 'its last line is missing' : `it has ${documents} of ${expected} documents`,
    );
  return { formatVersion, documents };
}

async function* linesOf(path: string): AsyncGenerator<unknown> {
  // The pipeline's errors come out of the loop.
  const text = pipeline(createReadStream(path), createGunzip(), () => undefined).setEncoding('utf8');
  let rest = '';
  let started = false;
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      if (rest.length > MAX_LINE_LENGTH) throw new Error('a line is too long');
      for (const line of lines) {
        yield BSON.EJSON.parse(line);
        started = true;
      }
    }
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new OperatorError(`Cannot read ${path}: ${messageOf(error)}`);
    throw started || code === 'Z_BUF_ERROR' ? damaged(path, messageOf(error)) : notABackup(path);
  }
}

function notABackup(path: string): OperatorError {
  return new OperatorError(
    `${path} is not a drawlist backup. Give the file as \`drawlist backup\` wrote it, still gzipped.`,
  );
}

function damaged(path: string, cause: string): OperatorError {
  return new OperatorError(`${path} is cut short or damaged (${cause}). Nothing was restored.`);
}
