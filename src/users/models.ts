// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { IssuedToken, TokenDocument } from './tokens.ts';
import type { CachedUser } from './user.ts';

export type UserModel = CachedUser;
export type TokenModel = TokenDocument;
export type TokenPayloadModel = IssuedToken;
