// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { CachedCard } from './card.ts';
import type { Copies } from './holdings.ts';

export type CardModel = CachedCard;
export type CardCopiesModel = Copies;
