import type { Database } from '../db/database.ts';
import { type Order, type Page, type PageRequest, readPage, rowsMatching } from '../db/paging.ts';
import type { Role } from '../generated/schema.ts';
import { cachedUsers, type UserDocument, users } from './user.ts';

const BY_ADDRESS: Order = { name: 'users', fields: [['_id', 'string']] };

export function listUsers(
  db: Database,
  role: Role | null | undefined,
  request: PageRequest,
): Promise<Page<UserDocument>> {
  return readPage(request, BY_ADDRESS, rowsMatching(users(db), role ? { roles: role } : {}, BY_ADDRESS), (rows) =>
    cachedUsers.getAll(
      db,
      rows.map((row) => row._id as string),
    ),
  );
}
