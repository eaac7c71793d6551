// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { CachedAdventure, Chapter } from './adventure.ts';
import type { Run } from './run.ts';

export type AdventureModel = CachedAdventure;
export type ChapterModel = Chapter;
export type RunModel = Run;
