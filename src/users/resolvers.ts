import type { Resolvers } from '../generated/schema.ts';
import { createToken, revokeToken } from './manage-tokens.ts';
import { createUser, editProfile, setUserRoles } from './manage-users.ts';
import { listUsers } from './search.ts';
import { requestSignIn, signIn } from './sign-in.ts';
import { loadLiveTokens } from './tokens.ts';
import { cachedUsers } from './user.ts';
import { isAdmin, signedIn, withRole } from './viewer.ts';

export const resolvers: Resolvers = {
  Query: {
    viewer: (_, __, { db, viewer }) => viewer && cachedUsers.get(db, viewer.address),
    user: (_, { address }, { db }) => cachedUsers.find(db, address),
    users: (_, { role, ...page }, { db, viewer }) => {
      withRole(viewer, 'ADMIN');
      return listUsers(db, role, page);
    },
  },
  Mutation: {
    createUser: (_, { input }, { db, viewer, site }) => {
      withRole(viewer, 'ADMIN');
      return createUser(db, site.addressPrefix, input);
    },
    setUserRoles: async (_, { input }, { db, viewer }) => {
      withRole(viewer, 'ADMIN');
      return { user: await setUserRoles(db, input) };
    },
    editProfile: async (_, { input }, { db, viewer }) => ({
      user: await editProfile(db, signedIn(viewer).address, input),
    }),
    createToken: (_, { input }, { db, viewer }) => createToken(db, signedIn(viewer), input),
    revokeToken: async (_, { input }, { db, viewer }) => ({ user: await revokeToken(db, signedIn(viewer), input.id) }),
    requestSignIn: (_, { input }, { db, site }) => requestSignIn(db, site, input.address),
    signIn: (_, { input }, { db, site }) => signIn(db, site, input),
  },
  User: {
    id: (user) => user._id,
    address: (user) => user._id,
    tokens: (user, _, { db, audience }) =>
      isAdmin(audience) || audience.is(user._id) ? loadLiveTokens(db, user._id) : null,
  },
  TokenPayload: {
    user: ({ token }, _, { db }) => cachedUsers.get(db, token.user),
  },
};
