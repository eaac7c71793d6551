import type { Collection } from 'mongodb';
import { notFound } from '../common/refusal.ts';
import { cachedCollection } from '../db/cache/collection.ts';
import type { Database } from '../db/database.ts';
import type { Role } from '../generated/schema.ts';

export interface UserDocument {
  /** The address. */
  _id: string;
  alias: string | null;
  roles: Role[];
  createdAt: Date;
}

export function users(db: Database): Collection<UserDocument> {
  return db.mongo.collection('users');
}

/** For the caches that decide what a caller may do. */
export const PERMISSION_MAX_AGE_MS = 60_000;

export const cachedUsers = cachedCollection<UserDocument>('users', {
  projection: { alias: 1, roles: 1, createdAt: 1 },
  sharedFields: ['roles'],
  maxAgeMs: PERMISSION_MAX_AGE_MS,
});

export function newUser(address: string, roles: Role[] = [], alias: string | null = null): UserDocument {
  return { _id: address, alias, roles, createdAt: new Date() };
}

/** No user is ever deleted, so a transaction may rely on this from outside. */
export async function requireUser(db: Database, address: string): Promise<UserDocument> {
  const user = await cachedUsers.find(db, address);
  if (!user) throw notFound('User', address);
  return user;
}
