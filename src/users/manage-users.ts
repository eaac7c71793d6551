import type { ClientSession } from 'mongodb';
import { checkName, checkSet, optional } from '../common/checks.ts';
import { Refusal } from '../common/refusal.ts';
import { type Database, transaction } from '../db/database.ts';
import { takeLock } from '../db/locks.ts';
import type { CreateUserInput, EditProfileInput, SetUserRolesInput } from '../generated/schema.ts';
import { randomAddress } from './address.ts';
import { type IssuedToken, issueToken } from './tokens.ts';
import { cachedUsers, newUser, requireUser, type UserDocument, users } from './user.ts';

export function createUser(db: Database, addressPrefix: string, input: CreateUserInput): Promise<IssuedToken> {
  const user = newUser(
    input.address ?? randomAddress(addressPrefix),
    checkSet('roles', input.roles),
    checkAlias(input.alias),
  );
  return issueToken(db, { user: user._id, origin: 'CREATED' }, async (session) => {
    if (await users(db).findOne({ _id: user._id }, { session }))
      throw new Refusal('ALREADY_EXISTS', `User ${user._id} exists already.`);
    await users(db).insertOne(user, { session });
  });
}

function checkAlias(alias: string | null | undefined): string | null {
  return optional(alias, (given) => checkName('alias', given));
}

export async function editProfile(db: Database, address: string, { alias }: EditProfileInput): Promise<UserDocument> {
  if (alias !== undefined)
    await cachedUsers.invalidateAfter(
      db,
      [address],
      users(db).updateOne({ _id: address }, { $set: { alias: checkAlias(alias) } }),
    );
  return cachedUsers.get(db, address);
}

export async function setUserRoles(db: Database, input: SetUserRolesInput): Promise<UserDocument> {
  const roles = checkSet('roles', input.roles);
  const { _id } = await requireUser(db, input.user);
  const write = transaction(db, async (session) => {
    await lockAdmins(db, session);
    await users(db).updateOne({ _id }, { $set: { roles } }, { session });
    if (!(await hasAdmin(db, session)))
      throw new Refusal('FORBIDDEN', `${_id} is the last admin. Appoint another one first.`);
  });
  await cachedUsers.invalidateAfter(db, [_id], write);
  return cachedUsers.get(db, _id);
}

/** Makes transactions that count the admins conflict. Else two admins who dismiss each other would each see one left. */
export async function lockAdmins(db: Database, session: ClientSession): Promise<void> {
  await takeLock(db, 'admins', session);
}

export async function hasAdmin(db: Database, session: ClientSession): Promise<boolean> {
  return (await users(db).findOne({ roles: 'ADMIN' }, { session })) !== null;
}
