// Whole answers to queries, cached until anything that they were made from is written.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { cacheBytes, MAX_AGE_MS } from '../../db/cache/bounded.ts';
import type { Sources } from '../../db/cache/sources.ts';
import type { Database } from '../../db/database.ts';
import type { Viewer } from '../../features/users/viewer.ts';
import { isPersonal, personalKey, type Questions, sharedKey } from '../graphql/audience.ts';
import { byteLengthOf, type Json } from '../graphql/serialize.ts';
import { Repeats } from '../repeats.ts';
import type { RequestRecord } from '../telemetry.ts';
import { CachedBody } from './cached-body.ts';

/** Hashing, compressing and expanding are each one step, which must stay about as short as a time slice. */
const MAX_REQUEST_BYTES = 32 * 1024;
const MAX_ANSWER_BYTES = 128 * 1024;
/** Documents come first, since one serves many answers. Answers get what they leave of `shared`, within these bounds. */
const ROOM = { shared: 160 * 2 ** 20, min: cacheBytes(16), max: cacheBytes(96) };
/** About as many as there is room for answers. */
const REMEMBERED_REQUESTS = 2 ** 15;
/** What an entry takes beside its body, its slots' numbers and its text. */
const ENTRY_BYTES = 550;
/** Expanding is a fifth of the cost of a request without gzip. So an answer stays expanded if there is room, or if it is popular. */
const EXPANDED = { roomyShare: 0.75, popularAfter: 10 };

/** An answer without errors, and what it was made from. */
interface NewAnswer {
  json: Json;
  etag: string | undefined;
  record: RequestRecord;
  sources: Sources;
  viewer: Viewer | null;
  questions: Questions;
}

export interface CachedAnswer extends Pick<RequestRecord, 'operation' | 'fields'> {
  key: string;
  body: CachedBody;
  /** Apart from the body's. */
  size: number;
  slots: Uint32Array;
  since: number;
  /** These users may get another answer. */
  notFor: string[] | undefined;
  etag: string | undefined;
}

export class AnswerCache {
  readonly #answers = new LRUCache<string, CachedAnswer>({
    maxSize: ROOM.max,
    sizeCalculation: ({ size, body }) => size + body.size,
    ttl: MAX_AGE_MS,
    ttlResolution: 1000,
  });

  readonly #repeats = new Repeats(REMEMBERED_REQUESTS);
  #room = ROOM.max;

  constructor(
    private readonly db: Database,
    private readonly documentBytes: () => number,
  ) {}

  get bytes(): number {
    return this.#answers.calculatedSize;
  }

  /** Equal for requests that are equal byte for byte. Undefined for one whose answer is not to be looked for or cached. */
  keyOf(method: string | undefined, request: Buffer | string): string | undefined {
    if (request.length > MAX_REQUEST_BYTES || !this.db.changes.current) return undefined;
    return `${method} ${hash('sha256', request, 'base64url')}`;
  }

  /** An answer is stored from the second time that it is asked for. Most of those that come once never come again. */
  isWorthStoring(key: string): boolean {
    return this.#repeats.isRepeat(key);
  }

  find(key: string, viewer: Viewer | null): CachedAnswer | undefined {
    if (!this.db.changes.current) return undefined;
    const shared = this.#fresh(sharedKey(key, viewer));
    return shared && !(viewer && shared.notFor?.includes(viewer.address))
      ? shared
      : this.#fresh(personalKey(key, viewer));
  }

  add(key: string, { json, etag, record, sources: { slots, since }, viewer, questions }: NewAnswer): void {
    if (!slots || byteLengthOf(json) > MAX_ANSWER_BYTES || !this.db.writes.isUnchanged(slots, since)) return;

    const isOwn = isPersonal(questions, viewer);
    // A copy, since a name that was cut from the query would keep all of that in memory.
    const text = JSON.stringify({
      operation: record.operation,
      fields: record.fields,
      notFor: isOwn || questions.askedAbout.size === 0 ? undefined : [...questions.askedAbout],
    });
    const { operation, fields, notFor } = JSON.parse(text) as Required<CachedAnswer>;
    const cached = {
      key: isOwn ? personalKey(key, viewer) : sharedKey(key, viewer),
      body: new CachedBody(Array.isArray(json) ? Buffer.concat(json) : Buffer.from(json)),
      size: ENTRY_BYTES + Uint32Array.BYTES_PER_ELEMENT * slots.size + 2 * text.length,
      slots: Uint32Array.from(slots),
      since,
      notFor,
      etag,
      operation,
      fields,
    };
    this.#answers.set(cached.key, cached);
    this.#trim();
  }

  /** For a client that takes no gzip. */
  plainBody(cached: CachedAnswer): Buffer {
    const { size } = cached.body;
    const plain = cached.body.plain(this.bytes < this.#room * EXPANDED.roomyShare ? 1 : EXPANDED.popularAfter);
    if (cached.body.size === size) return plain;
    // The cache counts a size again only for another object.
    this.#answers.set(cached.key, { ...cached }, { noUpdateTTL: true });
    this.#trim();
    return plain;
  }

  #trim(): void {
    this.#room = Math.min(Math.max(ROOM.shared - this.documentBytes(), ROOM.min), ROOM.max);
    while (this.bytes > this.#room) this.#answers.pop();
  }

  #fresh(key: string): CachedAnswer | undefined {
    const cached = this.#answers.get(key);
    if (!cached || this.db.writes.isUnchanged(cached.slots, cached.since)) return cached;
    this.#answers.delete(key);
    return undefined;
  }
}
