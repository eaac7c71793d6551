// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { CreatedEncounter } from './create-encounter.ts';
import type { Verdict } from './drawlist-rules.ts';
import type { CachedEncounter } from './encounter.ts';

export type EncounterModel = CachedEncounter;
export type DrawlistCheckModel = Verdict;
export type CreateEncounterPayloadModel = CreatedEncounter;
