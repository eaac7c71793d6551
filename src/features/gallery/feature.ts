import { DRAWLIST_LENGTH } from '../../common/game.ts';
import { index, partialIndex } from '../../db/maintenance/indexes.ts';
import { pageSize } from '../../db/reading/paging.ts';
import { LAST_TURN_BAR } from '../encounters/insights.ts';
import { listingCost } from '../encounters/listing.ts';
import type { Feature } from '../feature.ts';
import { matchClosed } from '../matches/hooks.ts';
import { countInsights } from './count-insights.ts';
import { GALLERY_ERASURE } from './erase.ts';
import { recounts } from './recounts.ts';
import { resolvers } from './resolvers.ts';
import { countResult, countResults } from './results.ts';
import { standingWins } from './standings.ts';

/** A rank counts the records ahead. A page of one encounter's records does that once, and other records do it each. */
const RANK_COST = 500;

export const galleryFeature: Feature = {
  resolvers,
  collections: {
    players: [
      index('encounterId', 'record.key'),
      index('user', 'won', 'encounterId'),
      partialIndex({ liked: true }, 'user', 'encounterId'),
    ],
    standings: [index('minusWins', '_id')],
    standingLevels: [],
    standingDeltas: [],
  },
  shardKeys: { players: '_id' },
  erasure: GALLERY_ERASURE,
  listLengths: {
    'EncounterInsights.lossesByDraw': { usually: DRAWLIST_LENGTH },
    'EncounterInsights.winsByTurn': LAST_TURN_BAR,
    'EncounterInsights.lossesByTurn': LAST_TURN_BAR,
  },
  costs: {
    'Query.encounters': listingCost('nameContains', 'notWonBy', 'parameter'),
    'Encounter.recordOf': RANK_COST,
    'User.records': (field) => RANK_COST * pageSize(field),
    'Encounter.wonBy': 100,
    'Encounter.likedBy': 10,
    'Encounter.insights': 100,
    'EncounterRecord.rank': 100,
    'EncounterRecord.match': 100,
    'User.standing': 10,
    'Standing.rank': 10,
  },
  hooks: [matchClosed.handledBy(countResult)],
  jobs: [{ name: 'apply standing deltas', everyMs: 1000, run: standingWins.applyBatch }],
  migrations: [countResults, countInsights],
  recounts,
};
