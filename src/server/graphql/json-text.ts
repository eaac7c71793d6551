// JSON that is written piece by piece. A long text stays in parts, so that no single step has to copy all of it.
import { StoredJson } from './scalars.ts';

export type JsonText = string | JsonText[];

const MAX_JOINED_LENGTH = 128 * 1024;
const LONG_PIECE_LENGTH = 100;
/** What JSON escapes, and halves of surrogate pairs, which it escapes if they stand alone. */
const MAY_NEED_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;

export function joinAll(pieces: JsonText[]): JsonText {
  let length = 0;
  for (const piece of pieces) length += typeof piece === 'string' ? piece.length : Infinity;
  if (length > MAX_JOINED_LENGTH) return pieces;
  // `join` copies the pieces, and `concat` makes a tree of them. A tree of many short ones costs the garbage collector dearly.
  const texts = pieces as string[];
  return length < LONG_PIECE_LENGTH * texts.length ? texts.join('') : ''.concat(...texts);
}

/** For what a scalar or an enum has serialized. */
export function jsonOfLeaf(value: unknown): string {
  if (typeof value === 'string') return MAY_NEED_ESCAPE.test(value) ? JSON.stringify(value) : `"${value}"`;
  if (typeof value === 'number' || typeof value === 'boolean') return `${value}`;
  return value instanceof StoredJson ? value.text : JSON.stringify(value);
}

/** The text in order, in parts of at least this length but for the last. */
export function* partsOf(text: JsonText, length: number): Generator<string> {
  let part = '';
  for (const rest = [text]; rest.length > 0;) {
    const next = rest.pop() ?? '';
    if (typeof next === 'string') part += next;
    else for (const piece of next.toReversed()) rest.push(piece);
    if (part.length < length && rest.length > 0) continue;
    yield part;
    part = '';
  }
}
