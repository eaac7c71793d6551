// What the resolvers of each GraphQL type are given. `npm run generate` reads this file.
import type { OpenedMatch } from './do-encounter.ts';
import type { MatchEvent, Snapshot } from './history/read.ts';
import type { MatchDocument, MatchSummary } from './match.ts';
import type { Modification } from './rules/table.ts';
import type { SeenInstance } from './visibility.ts';

export type MatchModel = MatchSummary;
export type MatchSnapshotModel = Snapshot;
export type MatchEventModel = MatchEvent;
export type CardInstanceModel = SeenInstance;
export type CardModificationModel = Modification;
export type DoEncounterPayloadModel = OpenedMatch;
export type CloseEncounterPayloadModel = MatchDocument;
