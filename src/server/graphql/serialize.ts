// Writes an answer as JSON. A large one is written in parts, over several time slices, into memory outside the heap.
import type { MaybePromise } from '../../common/maybe-promise.ts';
import type { Task } from '../scheduler/scheduler.ts';
import { joinAll, type JsonText, partsOf } from './json-text.ts';
import { StoredJson } from './scalars.ts';

const PART_LENGTH = 64 * 1024;

export type Json = string | Buffer[];

export function byteLengthOf(json: Json | Buffer): number {
  return Array.isArray(json) ? json.reduce((sum, part) => sum + part.length, 0) : Buffer.byteLength(json);
}

export function serialize(answer: object, task: Task): MaybePromise<Json> {
  return task.isSmall ? JSON.stringify(answer) : toBuffers(jsonParts(answer), task);
}

/** For an answer whose data is JSON already. */
export function serializeText(errors: object[] | undefined, data: JsonText, task: Task): MaybePromise<Json> {
  const text = joinAll([errors ? `{"errors":${JSON.stringify(errors)},"data":` : '{"data":', data, '}']);
  return typeof text === 'string' ? text : toBuffers(partsOf(text, PART_LENGTH), task);
}

async function toBuffers(texts: Iterable<string>, task: Task): Promise<Buffer[]> {
  const parts: Buffer[] = [];
  for (const text of texts) {
    parts.push(Buffer.from(text));
    await task.proceed();
  }
  return parts;
}

/** What `JSON.stringify` gives for an answer, in parts that each end after a whole value. */
export function* jsonParts(answer: object, partLength = PART_LENGTH): Generator<string> {
  let text = '';

  function* write(container: object): Generator<string> {
    const isList = Array.isArray(container);
    let separator = '';
    text += isList ? '[' : '{';
    for (const key of Object.keys(container)) {
      const value = (container as Record<string, unknown>)[key];
      if (value === undefined && !isList) continue;
      text += isList ? separator : `${separator}${JSON.stringify(key)}:`;
      separator = ',';
      if (value instanceof StoredJson) text += value.text;
      else if (
        typeof value === 'object' &&
        value !== null &&
        !('toJSON' in value && typeof value.toJSON === 'function')
      )
        yield* write(value);
      else text += JSON.stringify(value ?? null);
      if (text.length < partLength) continue;
      yield text;
      text = '';
    }
    text += isList ? ']' : '}';
  }

  yield* write(answer);
  yield text;
}
