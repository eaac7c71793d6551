// How much memory a document takes while it is cached.

/** Fields with few distinct values, of which all cached documents share one copy. */
const SHARED_FIELDS = new Set(['owner', 'status', 'type', 'rarity', 'classes', 'traits', 'roles']);
const MAX_SHARED_VALUES = 20_000;
const MAX_SHARED_LENGTH = 100;
const shared = new Map<string, unknown>();

/** The same document in about half the memory that the BSON parser leaves it in. */
export function compact<Found extends object>(document: Found): Found {
  const fields = document as Record<string, unknown>;
  for (const name in fields) {
    const value = fields[name];
    if (Array.isArray(value)) fields[name] = value.slice();
    if (!SHARED_FIELDS.has(name)) continue;
    const key = JSON.stringify(value);
    if (key.length > MAX_SHARED_LENGTH) continue;
    if (shared.size >= MAX_SHARED_VALUES) shared.clear();
    if (shared.has(key)) fields[name] = shared.get(key);
    else shared.set(key, fields[name]);
  }
  return document;
}

/** An estimate, after V8's layout on 64 bits. */
export function bytesOf(value: unknown): number {
  if (typeof value === 'string') return 16 + Buffer.byteLength(value);
  if (typeof value !== 'object' || value === null) return 0;
  if (value instanceof Date) return 96;
  let bytes = 32;
  for (const child of Object.values(value)) bytes += 8 + bytesOf(child);
  return bytes;
}
