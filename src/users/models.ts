// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { IssuedToken, TokenDocument } from './tokens.ts';
import type { UserDocument } from './user.ts';

export type UserModel = UserDocument;
export type TokenModel = TokenDocument;
export type TokenPayloadModel = IssuedToken;
