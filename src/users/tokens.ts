import { hash, randomBytes } from 'node:crypto';
import type { ClientSession, Collection, Filter } from 'mongodb';
import { Refusal } from '../common/refusal.ts';
import { batched } from '../db/batch.ts';
import { cachedCollection } from '../db/cache/collection.ts';
import { type Database, transaction } from '../db/database.ts';
import { timeOrderedId } from '../db/ids.ts';
import { takeLock } from '../db/locks.ts';
import { queueWrite } from '../db/queue.ts';
import { PERMISSION_MAX_AGE_MS } from './user.ts';

export const MAX_LIVE_TOKENS = 100;

export interface TokenDocument {
  /** The hash of the secret. */
  _id: string;
  id: string;
  user: string;
  label: string | null;
  createdAt: Date;
  expiresAt: Date | null;
  /** `SESSION` tokens can be had again by signing in, and `SETTING` is DRAWLIST_ADMIN_TOKEN. */
  origin: 'CREATED' | 'SESSION' | 'SETTING';
}

export type TokenTerms = Pick<TokenDocument, 'user' | 'origin'> & Partial<Pick<TokenDocument, 'label' | 'expiresAt'>>;

export interface IssuedToken {
  token: TokenDocument;
  secret: string;
}

export function tokens(db: Database): Collection<TokenDocument> {
  return db.mongo.collection('tokens');
}

export const cachedTokens = cachedCollection<TokenDocument>('tokens', {
  projection: { id: 1, user: 1, label: 1, createdAt: 1, expiresAt: 1, origin: 1 },
  maxAgeMs: PERMISSION_MAX_AGE_MS,
});

/** Secrets are long and random, so a fast hash is enough. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

export function isLive(token: TokenDocument): boolean {
  return token.expiresAt === null || token.expiresAt.getTime() > Date.now();
}

function liveTokensOf(addresses: string[]): Filter<TokenDocument> {
  return { user: { $in: addresses }, expiresAt: { $not: { $lte: new Date() } } };
}

export function newToken(terms: TokenTerms, secret = `dl_${randomBytes(32).toString('base64url')}`): IssuedToken {
  return {
    secret,
    token: {
      _id: hashSecret(secret),
      id: timeOrderedId(),
      label: null,
      expiresAt: null,
      createdAt: new Date(),
      ...terms,
    },
  };
}

/**
 * Stores a new token, in one transaction with `alongside`. At the limit, a session replaces the user's oldest one,
 * because someone who has lost every secret could otherwise never sign in to revoke them.
 */
export async function issueToken(
  db: Database,
  terms: TokenTerms,
  alongside?: (session: ClientSession) => Promise<void>,
): Promise<IssuedToken> {
  const issued = newToken(terms);
  const replaced: string[] = [];

  async function store(session: ClientSession): Promise<void> {
    await alongside?.(session);
    await takeLock(db, `tokens:${terms.user}`, session);
    const live = await tokens(db)
      .find(liveTokensOf([terms.user]), { sort: { id: 1 }, session })
      .toArray();
    if (live.length >= MAX_LIVE_TOKENS) {
      const oldest = terms.origin === 'SESSION' && live.find(({ origin }) => origin === 'SESSION');
      if (!oldest)
        throw new Refusal('QUOTA_EXCEEDED', `${terms.user} has ${MAX_LIVE_TOKENS} live tokens. Revoke one first.`, {
          limit: MAX_LIVE_TOKENS,
        });
      await tokens(db).deleteOne({ _id: oldest._id }, { session });
      replaced.push(oldest._id);
    }
    await tokens(db).insertOne(issued.token, { session });
  }

  await cachedTokens.invalidateAfter(
    db,
    replaced,
    queueWrite(db, `tokens:${terms.user}`, () => transaction(db, store)),
  );
  return issued;
}

export const loadLiveTokens = batched<string, TokenDocument[]>(async (db, addresses) => {
  const byUser = new Map(addresses.map((address) => [address, [] as TokenDocument[]]));
  const found = await tokens(db)
    .find(liveTokensOf(addresses), { sort: { user: 1, id: 1 }, batchSize: 20_000 })
    .toArray();
  for (const token of found) byUser.get(token.user)?.push(token);
  return byUser;
});
