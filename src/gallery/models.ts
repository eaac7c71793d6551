// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { EncounterRecord } from './records.ts';
import type { Standing } from './standings.ts';

export type EncounterRecordModel = EncounterRecord;
export type StandingModel = Standing;
