import { readBytes } from './bytes.ts';
import { decode } from './decode.ts';
import { readId } from './id.ts';
import { unreadable } from './problems.ts';

const COUNTED = [
  /^(?<count>\d+) ?(?:x |x(?=#)|×)(?<name>.+)$/i,
  /^(?<count>\d+) (?<name>.+)$/,
  /^(?<name>.+) [x×] ?(?<count>\d+)$/i,
  /^[x×](?<count>\d+) (?<name>.+)$/i,
];

export interface Reading {
  count: number;
  name: string;
  id?: number;
}

export interface DrawlistLine {
  number: number;
  /** Without its comment. */
  text: string;
  /** "7 Samurai" is seven cards or one, and "Fire // Ice" has a comment or none. Only the cards' names can tell. */
  readings: Reading[];
  likeliest: Reading;
}

export async function readDrawlistFile(
  file: string,
  encoding?: string,
): Promise<{ lines: DrawlistLine[]; notes: string[] }> {
  const { text, notes } = decode(file, await readBytes(file), encoding);
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => readLine(line, index + 1) ?? []);
  if (lines.length === 0) throw unreadable(file, 'has only comments. Write one card a line.');
  return { lines, notes };
}

function readLine(given: string, number: number): DrawlistLine | undefined {
  const parts = given.normalize('NFC').replace(/\s+/g, ' ').split('//', 3);
  const cuts = new Set(
    parts.map((_, last) =>
      parts
        .slice(0, last + 1)
        .join('//')
        .trim(),
    ),
  );
  const [text] = cuts;
  if (!text) return undefined;
  const readings = [...cuts].flatMap(readingsOf);
  const likeliest = readings.find(({ id }) => id !== undefined) ?? readings[0] ?? { count: 1, name: text };
  return { number, text, readings, likeliest };
}

function readingsOf(text: string): Reading[] {
  const counted = COUNTED.map((form) => form.exec(text)?.groups).filter((groups) => groups !== undefined);
  return [...counted, { count: '1', name: text }].map(({ count, name = '' }) => {
    const id = readId(name.trim());
    return { count: Number(count), name: name.trim(), ...(id !== undefined && { id }) };
  });
}
