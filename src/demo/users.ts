import type { Database } from '../db/database.ts';
import { getOrSetMeta, meta } from '../db/meta.ts';
import type { Role } from '../generated/schema.ts';
import { randomAddress } from '../users/address.ts';
import { newUser, users } from '../users/user.ts';

const DEMO_USERS = {
  designer: { alias: 'Designer', roles: [] },
  player: { alias: 'Player', roles: [] },
  gameserver: { alias: 'Gameserver', roles: ['GAMESERVER'] },
  moderator: { alias: 'Moderator', roles: ['MODERATOR'] },
  admin: { alias: 'Admin', roles: ['ADMIN'] },
} satisfies Record<string, { alias: string; roles: Role[] }>;

export type DemoUser = keyof typeof DEMO_USERS;

/** The address of each demo user. */
export type DemoAddresses = Record<DemoUser, string>;

export async function forEachDemoUser(
  find: (name: DemoUser) => string | Promise<string>,
): Promise<Record<DemoUser, string>> {
  const entries = await Promise.all(
    (Object.keys(DEMO_USERS) as DemoUser[]).map(async (name) => [name, await find(name)]),
  );
  return Object.fromEntries(entries) as Record<DemoUser, string>;
}

/** Creates the users who are missing or erased, and gives back a role that was taken from one. */
export async function ensureDemoUsers(db: Database, addressPrefix: string): Promise<DemoAddresses> {
  const known = await getOrSetMeta<Partial<DemoAddresses>>(db, 'demoCast', {});
  const addresses = await forEachDemoUser((name) => known[name] ?? randomAddress(addressPrefix));
  await meta(db).updateOne({ _id: 'demoCast' }, { $set: { value: addresses } });

  return forEachDemoUser(async (name) => {
    const { alias, roles } = DEMO_USERS[name];
    const { _id, createdAt } = newUser(addresses[name]);
    const update = { $setOnInsert: { alias, createdAt }, $addToSet: { roles: { $each: roles } } };
    await users(db).updateOne({ _id }, update, { upsert: true });
    return _id;
  });
}
