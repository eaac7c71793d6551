import type { Database } from '../db/database.ts';
import { getOrSetMeta } from '../db/meta.ts';
import type { Role } from '../generated/schema.ts';
import { randomAddress } from '../users/address.ts';
import { revokeToken } from '../users/manage-tokens.ts';
import { createUser, setUserRoles } from '../users/manage-users.ts';
import { cachedUsers } from '../users/user.ts';

const DEMO_USERS = {
  designer: { alias: 'Designer', roles: [] },
  player: { alias: 'Player', roles: [] },
  gameserver: { alias: 'Gameserver', roles: ['GAMESERVER'] },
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

/** Creates the users who are missing, and gives back a role that was taken from one. */
export async function ensureDemoUsers(db: Database, addressPrefix: string): Promise<DemoAddresses> {
  const addresses = await getOrSetMeta(db, 'demoCast', await forEachDemoUser(() => randomAddress(addressPrefix)));

  return forEachDemoUser(async (name) => {
    const address = addresses[name];
    const { alias, roles } = DEMO_USERS[name];
    const user = await cachedUsers.find(db, address);
    if (!user) {
      const { token } = await createUser(db, addressPrefix, { address, alias, roles });
      // Nobody is shown this first secret.
      await revokeToken(db, { address, roles, tokenExpiresAt: null }, token.id);
    } else if (roles.some((role) => !user.roles.includes(role))) {
      await setUserRoles(db, { user: address, roles: [...user.roles, ...roles] });
    }
    return address;
  });
}
