import type { ClientSession } from 'mongodb';
import { Refusal } from '../common/refusal.ts';
import { type Database, transaction } from '../db/database.ts';
import { takeLock } from '../db/locks.ts';
import { queueWrite } from '../db/queue.ts';
import { recordInLineage, rootOf } from './token-lineage.ts';
import {
  cachedTokens,
  type IssuedToken,
  liveTokensOf,
  MAX_LIVE_TOKENS,
  newToken,
  type TokenDocument,
  tokenEnded,
  tokens,
  type TokenTerms,
} from './tokens.ts';

interface IssueOptions {
  /** The caller's token, which the new one descends from. */
  parent?: TokenDocument | undefined;
  /** Comes first in the same transaction. */
  alongside?: (token: TokenDocument, session: ClientSession) => Promise<void>;
}

/**
 * Stores a new token. At the limit, a session replaces the user's oldest one, because someone who has lost every secret
 * could otherwise never sign in to revoke them.
 */
export async function issueToken(
  db: Database,
  terms: TokenTerms,
  { parent, alongside }: IssueOptions = {},
): Promise<IssuedToken> {
  const issued = newToken({ ...terms, ...(parent && { parentId: parent.id, rootId: rootOf(parent) }) });
  const replaced: string[] = [];

  async function store(session: ClientSession): Promise<void> {
    // The cache may be a moment behind a revocation.
    if (parent && !(await tokens(db).findOne({ _id: parent._id }, { session }))) throw tokenEnded();
    await alongside?.(issued.token, session);
    await lockTokensOf(db, terms.user, session);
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
    await recordInLineage(db, parent ? [parent, issued.token] : [issued.token], session);
  }

  const queue = parent ? `lineage:${rootOf(parent)}` : `tokens:${terms.user}`;
  await cachedTokens.invalidateAfter(
    db,
    replaced,
    queueWrite(db, queue, () => transaction(db, store)),
  );
  return issued;
}

/** Makes whatever gives the user a token conflict with this transaction. */
export async function lockTokensOf(db: Database, address: string, session: ClientSession): Promise<void> {
  await takeLock(db, `tokens:${address}`, session);
}
