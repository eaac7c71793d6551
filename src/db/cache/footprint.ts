// Keeps a cached document small, and says how much memory it takes.

const MAX_SHARED_VALUES = 20_000;
const MAX_SHARED_LENGTH = 100;
const ENTRY_BYTES = 96;
const shared = new Map<string, unknown>();

/** Rids a document, in place, of the spare room and the copies that the BSON parser leaves. Returns its bytes after that. */
export function compact(document: Record<string, unknown>, sharedFields: string[]): number {
  let bytes = ENTRY_BYTES + bytesOf({});
  for (const name in document) {
    const parsed = document[name];
    const value: unknown = Array.isArray(parsed) ? parsed.slice() : parsed;
    const key = sharedFields.includes(name) ? JSON.stringify(value) : '';
    const known = shared.get(key);
    document[name] = known ?? value;
    bytes += 8 + (known === undefined ? bytesOf(value) : 0);
    if (known !== undefined || key === '' || key.length > MAX_SHARED_LENGTH) continue;
    if (shared.size >= MAX_SHARED_VALUES) shared.clear();
    shared.set(key, value);
  }
  return bytes;
}

/** An estimate, after V8's layout on 64 bits. */
function bytesOf(value: unknown): number {
  if (typeof value === 'string') return 16 + Buffer.byteLength(value);
  if (typeof value !== 'object' || value === null) return 0;
  if (value instanceof Date) return 96;
  let bytes = 32;
  for (const child of Object.values(value)) bytes += 8 + bytesOf(child);
  return bytes;
}
