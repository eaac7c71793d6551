import { index } from '../db/indexes.ts';
import type { Feature } from '../feature.ts';
import { resolvers } from './resolvers.ts';
import { MAX_LIVE_TOKENS } from './tokens.ts';

export const usersFeature: Feature = {
  resolvers,
  collections: {
    users: [index('roles', '_id')],
    tokens: [{ ...index('id'), unique: true }, index('user', 'id'), { ...index('expiresAt'), expireAfterSeconds: 0 }],
    // Kept a while past its message, for clocks that differ.
    usedNonces: [{ ...index('expiresAt'), expireAfterSeconds: 3600 }],
  },
  watched: ['users', 'tokens'],
  cacheShares: { users: 4, tokens: 4 },
  listLengths: { 'User.tokens': MAX_LIVE_TOKENS, 'User.roles': 2 },
  costs: { User: 2 },
};
