import { index } from '../db/indexes.ts';
import type { Feature } from '../feature.ts';
import { resolvers } from './resolvers.ts';

export const imagesFeature: Feature = {
  resolvers,
  // With `bytes`, the quota is summed off the index, without reading a picture.
  collections: { images: [index('owner', 'uploadedAt', '_id', 'bytes')] },
  watched: ['images'],
  cacheShares: { images: 3 },
  costs: { Image: 8 },
  heavyMutations: ['uploadImage'],
};
