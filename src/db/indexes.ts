import type { IndexDescription } from 'mongodb';

/** An ascending index on these fields. */
export function index(...fields: string[]): IndexDescription {
  return { key: Object.fromEntries(fields.map((field) => [field, 1])) };
}
