// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { CachedImage } from './image.ts';

export type ImageModel = CachedImage;
