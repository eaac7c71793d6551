import type { Database } from '../db/database.ts';
import { settleMeta } from '../db/meta.ts';
import type { Role } from '../generated/schema.ts';
import { randomAddress } from '../users/address.ts';
import { revokeToken } from '../users/manage-tokens.ts';
import { createUser, setUserRoles } from '../users/manage-users.ts';
import { cachedUsers } from '../users/user.ts';

const PARTS = {
  designer: { alias: 'Designer', roles: [] },
  player: { alias: 'Player', roles: [] },
  gameserver: { alias: 'Gameserver', roles: ['GAMESERVER'] },
  admin: { alias: 'Admin', roles: ['ADMIN'] },
} satisfies Record<string, { alias: string; roles: Role[] }>;

export type Part = keyof typeof PARTS;

/** The address of each demo user. */
export type Cast = Record<Part, string>;

export async function forEachPart(find: (part: Part) => string | Promise<string>): Promise<Record<Part, string>> {
  const entries = await Promise.all((Object.keys(PARTS) as Part[]).map(async (part) => [part, await find(part)]));
  return Object.fromEntries(entries) as Record<Part, string>;
}

/** Creates the users who are missing, and gives back a role that was taken from one. */
export async function ensureCast(db: Database, addressPrefix: string): Promise<Cast> {
  const cast = await settleMeta(db, 'demoCast', await forEachPart(() => randomAddress(addressPrefix)));

  return forEachPart(async (part) => {
    const address = cast[part];
    const { alias, roles } = PARTS[part];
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
