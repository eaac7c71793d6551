import { checkName, optional } from '../common/checks.ts';
import { badInput, notFound, Refusal } from '../common/refusal.ts';
import { quote } from '../common/text.ts';
import type { Database } from '../db/database.ts';
import type { CreateTokenInput } from '../generated/schema.ts';
import { cachedTokens, isLive, type IssuedToken, issueToken, tokens } from './tokens.ts';
import { cachedUsers, requireUser, type UserDocument } from './user.ts';
import { isAdmin, type Viewer } from './viewer.ts';

export async function createToken(db: Database, caller: Viewer, input: CreateTokenInput): Promise<IssuedToken> {
  const user = input.user ?? caller.address;
  if (user !== caller.address && !isAdmin(caller))
    throw new Refusal('FORBIDDEN', `Only an admin may create a token for another user, such as ${user}.`);
  const label = optional(input.label, (given) => checkName('label', given));
  const asked = input.expiresAt ?? null;
  if (asked && asked <= new Date()) throw badInput('expiresAt', `expiresAt ${asked.toISOString()} is in the past.`);
  await requireUser(db, user);

  // Otherwise a stolen token that is about to expire could be traded for a lasting one.
  const latest = isAdmin(caller) ? null : caller.tokenExpiresAt;
  const expiresAt = latest && (!asked || asked > latest) ? latest : asked;
  return issueToken(db, { user, label, expiresAt, origin: 'CREATED' });
}

export async function revokeToken(db: Database, caller: Viewer, id: string): Promise<UserDocument> {
  const token = await tokens(db).findOne({ id });
  if (!token || !isLive(token)) throw notFound('Token', id);
  if (token.user !== caller.address && !isAdmin(caller))
    throw new Refusal('FORBIDDEN', `Token ${quote(id)} is another user's, and only an admin may revoke it.`);
  await cachedTokens.invalidateAfter(db, [token._id], tokens(db).deleteOne({ _id: token._id }));
  return cachedUsers.get(db, token.user);
}
