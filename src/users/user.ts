import type { Collection } from 'mongodb';
import { checkName, optional } from '../common/checks.ts';
import { notFound } from '../common/refusal.ts';
import { cachedCollection } from '../db/cache.ts';
import type { Database } from '../db/database.ts';
import { matching, type Order, type Page, type PageRequest, readPage } from '../db/paging.ts';
import type { EditProfileInput, Role } from '../generated/schema.ts';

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

export const cachedUsers = cachedCollection<UserDocument>('users');

export function newUser(address: string, roles: Role[] = [], alias: string | null = null): UserDocument {
  return { _id: address, alias, roles, createdAt: new Date() };
}

/** No user is ever deleted, so a transaction may rely on this from outside. */
export async function requireUser(db: Database, address: string): Promise<UserDocument> {
  const user = await cachedUsers.find(db, address);
  if (!user) throw notFound('User', address);
  return user;
}

export function checkAlias(alias: string | null | undefined): string | null {
  return optional(alias, (given) => checkName('alias', given));
}

export async function editProfile(db: Database, address: string, { alias }: EditProfileInput): Promise<UserDocument> {
  if (alias !== undefined)
    await cachedUsers.writing(
      db,
      [address],
      users(db).updateOne({ _id: address }, { $set: { alias: checkAlias(alias) } }),
    );
  return cachedUsers.get(db, address);
}

const BY_ADDRESS: Order = { name: 'users', fields: [['_id', 'string']] };

export function listUsers(
  db: Database,
  role: Role | null | undefined,
  request: PageRequest,
): Promise<Page<UserDocument>> {
  return readPage(request, BY_ADDRESS, matching(users(db), role ? { roles: role } : {}, BY_ADDRESS), (rows) =>
    cachedUsers.getAll(
      db,
      rows.map((row) => row._id as string),
    ),
  );
}
