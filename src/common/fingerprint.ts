import { hash } from 'node:crypto';

/** A short digest of plain data. The order of keys does not count, nor does a key whose value is null or missing. */
export function fingerprint(value: unknown): string {
  return hash('sha256', JSON.stringify(value, sortKeys), 'base64url');
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, child]) => child != null);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
