import { checkText } from './checks.ts';
import { badInput, type Refusal } from './refusal.ts';

const MAX_LEVELS = 64;

/**
 * Turns a user's JSON value into the text that is stored, so that no key in it can mean anything to the database.
 * JSON's null is the absence of a value.
 */
export function checkJson(field: string, value: unknown, maxKibibytes: number): string | null {
  if (value == null) return null;
  const maxBytes = maxKibibytes * 1024;
  const tooLarge = (): Refusal => badInput(field, `${field} is larger than ${maxKibibytes} KiB as JSON.`);
  let values = 0;

  function visit(item: unknown, level: number): void {
    if (++values > maxBytes) throw tooLarge();
    if (typeof item === 'string') checkText(field, item, 0, Infinity);
    if (typeof item === 'number' && !Number.isFinite(item))
      throw badInput(field, `${field} holds a number that is too large for JSON.`);
    if (typeof item !== 'object' || item === null) return;
    if (level > MAX_LEVELS) throw badInput(field, `${field} is nested deeper than ${MAX_LEVELS} levels.`);
    if (!Array.isArray(item)) for (const key of Object.keys(item)) checkText(field, key, 0, Infinity);
    for (const child of Object.values(item)) visit(child, level + 1);
  }

  visit(value, 1);
  const json = JSON.stringify(value);
  if (Buffer.byteLength(json) > maxBytes) throw tooLarge();
  return json;
}
