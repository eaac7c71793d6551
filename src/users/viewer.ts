import { Refusal } from '../common/refusal.ts';
import type { Database } from '../db/database.ts';
import type { Role } from '../generated/schema.ts';
import { cachedTokens, hashSecret, isLive } from './tokens.ts';
import { cachedUsers } from './user.ts';

/** A caller with a token. */
export interface Viewer {
  address: string;
  roles: Role[];
  tokenExpiresAt: Date | null;
}

/**
 * All that may decide what a caller sees. The address can be tested and not read, so that subscriptions can tell which
 * callers may share a result.
 */
export interface Audience {
  roles: readonly Role[];
  is(address: string): boolean;
}

export function audienceOf(viewer: Viewer | null): Audience {
  return { roles: viewer?.roles ?? [], is: (address) => address === viewer?.address };
}

/** The id of the token that an `Authorization` value names. Without one, the caller is a guest. */
export function tokenHashOf(authorization: unknown): string | null {
  if (authorization == null || authorization === '') return null;
  const secret = typeof authorization === 'string' ? /^Bearer +(\S.*)$/i.exec(authorization)?.[1] : undefined;
  if (!secret) throw new Refusal('UNAUTHENTICATED', 'Authorization must have the form "Bearer <secret>".');
  return hashSecret(secret);
}

export async function authenticate(db: Database, tokenHash: string | null): Promise<Viewer | null> {
  if (tokenHash === null) return null;
  const token = await cachedTokens.find(db, tokenHash);
  if (!token || !isLive(token)) throw new Refusal('UNAUTHENTICATED', 'The token is wrong, expired or revoked.');
  const { roles } = await cachedUsers.get(db, token.user);
  return { address: token.user, roles, tokenExpiresAt: token.expiresAt };
}

export function signedIn(viewer: Viewer | null): Viewer {
  if (!viewer)
    throw new Refusal('UNAUTHENTICATED', 'This needs a token. Send the header "Authorization: Bearer <secret>".');
  return viewer;
}

/** The caller, who must have one of these roles. */
export function withRole(viewer: Viewer | null, ...roles: Role[]): Viewer {
  const caller = signedIn(viewer);
  if (!roles.some((role) => caller.roles.includes(role))) {
    throw new Refusal('FORBIDDEN', `This needs the role ${roles.join(' or ')}, which ${caller.address} does not have.`);
  }
  return caller;
}

export function isAdmin(viewer: Pick<Audience, 'roles'>): boolean {
  return viewer.roles.includes('ADMIN');
}
