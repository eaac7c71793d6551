// Whole answers to queries, kept until anything that they were made from is written.
import { hash } from 'node:crypto';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import type { LRUCache } from 'lru-cache';
import { boundedCache } from '../../db/cache/bounded.ts';
import { Sources } from '../../db/cache/sources.ts';
import type { Database } from '../../db/database.ts';
import { requestDatabase } from '../../db/request-database.ts';
import type { Omit } from '../../generated/schema.ts';
import type { Viewer } from '../../users/viewer.ts';
import type { Context } from '../graphql/context.ts';
import { byteLengthOf, type Json } from '../graphql/serialize.ts';
import type { RequestRecord } from '../telemetry.ts';

/** Hashing, compressing and expanding are each one step, which must stay about as short as a turn. */
const MAX_REQUEST_BYTES = 32 * 1024;
const MAX_ANSWER_BYTES = 128 * 1024;
/** What an entry takes beside its answer, its slots and its text. */
const ENTRY_BYTES = 500;
const BUFFER_BYTES = 200;
/** A cache that is less full than this has room to spare. */
const ROOMY_SHARE = 0.75;

/** What the resolvers of one query have looked at. */
export interface Trace {
  sources: Sources;
  viewer: Viewer | null;
  /** Set when a resolver has taken `viewer`. */
  tookViewer: boolean;
  /** The addresses that the resolvers tested the caller against. */
  tested: Set<string>;
}

export interface KeptAnswer extends Pick<RequestRecord, 'operation' | 'fields'> {
  key: string;
  size: number;
  /** The slots of its sources, and then the answer in gzip. One buffer takes less memory than two. */
  bytes: Buffer;
  slotCount: number;
  plain: Buffer | undefined;
  since: number;
  /** These users may get another answer. */
  notFor: string[] | undefined;
  etag: string | undefined;
}

/** From here on the context notes what its resolvers read, and what they ask about the caller. */
export function startTrace(context: Context): Trace {
  const { db, viewer, audience, ticket } = context;
  const trace = { sources: new Sources(db.writes), viewer, tookViewer: false, tested: new Set<string>() };
  context.db = requestDatabase(db.node, ticket, trace.sources);
  context.audience = { roles: audience.roles, is: (address) => (trace.tested.add(address), audience.is(address)) };
  Object.defineProperty(context, 'viewer', { get: () => ((trace.tookViewer = true), viewer) });
  return trace;
}

export class AnswerCache {
  readonly #answers: LRUCache<string, KeptAnswer>;

  constructor(private readonly db: Database) {
    this.#answers = boundedCache(db, 'answers');
  }

  get bytes(): number {
    return this.#answers.calculatedSize;
  }

  /** Equal for requests that are equal byte for byte. Undefined for one whose answer is not to be looked for or kept. */
  keyOf(method: string | undefined, request: Buffer | string): string | undefined {
    if (request.length > MAX_REQUEST_BYTES || !this.db.changes.current) return undefined;
    return `${method} ${hash('sha256', request, 'base64url')}`;
  }

  find(key: string, viewer: Viewer | null): KeptAnswer | undefined {
    if (!this.db.changes.current) return undefined;
    const shared = this.#fresh(sharedKey(key, viewer));
    return shared && !(viewer && shared.notFor?.includes(viewer.address)) ? shared : this.#fresh(ownKey(key, viewer));
  }

  /** For an answer without errors. */
  keep(key: string, trace: Trace, record: RequestRecord, json: Json, etag: string | undefined): void {
    const { sources, viewer, tookViewer, tested } = trace;
    const { slots, since } = sources;
    if (!slots || byteLengthOf(json) > MAX_ANSWER_BYTES || !this.db.writes.isUnchanged(slots, since)) return;

    const isOwn = tookViewer || (viewer !== null && tested.has(viewer.address));
    // A copy, since a name that was cut from the query would keep all of that in memory.
    const text = JSON.stringify({
      operation: record.operation,
      fields: record.fields,
      notFor: isOwn || tested.size === 0 ? undefined : [...tested],
    });
    const { operation, fields, notFor } = JSON.parse(text) as Required<KeptAnswer>;
    const gzipped = gzipSync(Array.isArray(json) ? Buffer.concat(json) : json);
    const bytes = unpooled(Buffer.from(Uint32Array.from(slots).buffer), gzipped);
    this.#store({
      key: isOwn ? ownKey(key, viewer) : sharedKey(key, viewer),
      size: ENTRY_BYTES + bytes.length + 2 * text.length,
      bytes,
      slotCount: slots.size,
      plain: undefined,
      since,
      notFor,
      etag,
      operation,
      fields,
    });
  }

  /** For a client that takes no gzip. Expanding is a fifth of such a request's cost, so the result stays while there is room. */
  plainBody(kept: KeptAnswer): Buffer {
    if (kept.plain) return kept.plain;
    const gzipped = gzippedBody(kept);
    // Gzip ends with the length of its content, and one more byte lets zlib finish in a single call.
    const length = gzipped.readUInt32LE(gzipped.length - 4);
    const plain = gunzipSync(gzipped, { chunkSize: Math.max(length + 1, constants.Z_MIN_CHUNK) });
    if (this.bytes < this.#answers.maxSize * ROOMY_SHARE)
      this.#store({ ...kept, plain: unpooled(plain), size: kept.size + BUFFER_BYTES + length });
    return plain;
  }

  #store(kept: KeptAnswer): void {
    this.#answers.set(kept.key, kept, { size: kept.size, noUpdateTTL: kept.plain !== undefined });
  }

  #fresh(key: string): KeptAnswer | undefined {
    const kept = this.#answers.get(key);
    if (!kept || this.db.writes.isUnchanged(new Uint32Array(kept.bytes.buffer, 0, kept.slotCount), kept.since))
      return kept;
    this.#answers.delete(key);
    return undefined;
  }
}

export function gzippedBody({ bytes, slotCount }: KeptAnswer): Buffer {
  return bytes.subarray(slotCount * Uint32Array.BYTES_PER_ELEMENT);
}

/** Joins them outside Node's pool, of which one small answer would keep a whole block. */
function unpooled(...parts: Buffer[]): Buffer {
  const joined = Buffer.allocUnsafeSlow(byteLengthOf(parts));
  parts.reduce((offset, part) => offset + part.copy(joined, offset), 0);
  return joined;
}

/** A guest shares with the users who have no role. */
function sharedKey(key: string, viewer: Viewer | null): string {
  return viewer?.roles.length ? `${key} ${viewer.roles.join()}` : key;
}

function ownKey(key: string, viewer: Viewer | null): string {
  return `${sharedKey(key, viewer)} for ${viewer?.token._id ?? 'a guest'} ${viewer?.suspended}`;
}
