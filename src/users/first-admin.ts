import type { ClientSession } from 'mongodb';
import { OperatorError } from '../common/operator-error.ts';
import { type Database, transaction } from '../db/database.ts';
import { meta, readMeta } from '../db/meta.ts';
import { randomAddress } from './address.ts';
import { hasAdmin, lockAdmins } from './manage-users.ts';
import { hashSecret, newToken, tokens } from './tokens.ts';
import { newUser, users } from './user.ts';

/** Refuses a secret that `ensureAdmin` would, without changing anything. It comes before the migrations. */
export async function checkAdminToken(db: Database, secretSetting: string | undefined): Promise<void> {
  const known = secretSetting && (await tokens(db).findOne({ _id: hashSecret(secretSetting) }));
  if (known && known.user !== (await readMeta(db, 'firstAdmin'))) throw secretTaken(known.user);
}

/** Sees to it at start-up that there is an admin. If it had to make up a secret, it returns that, to be shown once. */
export function ensureAdmin(
  db: Database,
  addressPrefix: string,
  secretSetting: string | undefined,
): Promise<string | undefined> {
  return transaction(db, async (session) => {
    await lockAdmins(db, session);
    if (!secretSetting && (await hasAdmin(db, session))) return undefined;
    const user = await appointFirstAdmin(db, addressPrefix, session);

    if (secretSetting) {
      await replaceSettingToken(db, user, secretSetting, session);
      return undefined;
    }
    const { token, secret } = newToken({ user, origin: 'CREATED', label: 'First start' });
    await tokens(db).insertOne(token, { session });
    return secret;
  });
}

async function appointFirstAdmin(db: Database, addressPrefix: string, session: ClientSession): Promise<string> {
  const known = await readMeta<string>(db, 'firstAdmin', session);
  if (known) {
    await users(db).updateOne({ _id: known }, { $addToSet: { roles: 'ADMIN' } }, { session });
    return known;
  }
  const admin = newUser(randomAddress(addressPrefix), ['ADMIN']);
  await users(db).insertOne(admin, { session });
  await meta<string>(db).insertOne({ _id: 'firstAdmin', value: admin._id }, { session });
  return admin._id;
}

async function replaceSettingToken(db: Database, user: string, secret: string, session: ClientSession): Promise<void> {
  const { token } = newToken({ user, origin: 'SETTING', label: 'DRAWLIST_ADMIN_TOKEN' }, secret);
  const known = await tokens(db).findOne({ _id: token._id }, { session });
  if (known && known.user !== user) throw secretTaken(known.user);
  await tokens(db).deleteMany({ user, origin: 'SETTING', _id: { $ne: token._id } }, { session });
  if (known?.origin !== 'SETTING') await tokens(db).replaceOne({ _id: token._id }, token, { upsert: true, session });
}

function secretTaken(user: string): OperatorError {
  return new OperatorError(`DRAWLIST_ADMIN_TOKEN is already a token of ${user}. Choose a new secret.`);
}
