import { scanCostIf } from '../common/cost.ts';
import { PARAMETERS_LENGTH } from '../common/parameters.ts';
import { index } from '../db/indexes.ts';
import type { Feature } from '../feature.ts';
import { DRAWLIST_LENGTH } from './drawlist-rules.ts';
import { resolvers } from './resolvers.ts';
import { applyStatDeltas } from './stats.ts';

export const encountersFeature: Feature = {
  resolvers,
  collections: {
    encounters: [index('owner', '_id'), index('drawlist', '_id'), index('proven', '_id')],
    statDeltas: [],
  },
  watched: ['encounters'],
  cacheShares: { encounters: 24 },
  listLengths: {
    'Encounter.drawlist': DRAWLIST_LENGTH,
    'Encounter.drawlistIds': DRAWLIST_LENGTH,
    'Encounter.parameters': PARAMETERS_LENGTH,
    // A wrong length, and two for each card that is named.
    'DrawlistCheck.problems': ({ parent }) => 1 + 2 * parent.argumentSize(),
    'DrawlistCheck.spentCopies': DRAWLIST_LENGTH,
    'DrawlistCheck.frozenCards': DRAWLIST_LENGTH,
    'CreateEncounterPayload.spentCopies': DRAWLIST_LENGTH,
    'CreateEncounterPayload.frozenCards': DRAWLIST_LENGTH,
  },
  costs: {
    Encounter: 8,
    'Encounter.parameter': 10,
    'Query.encounters': scanCostIf('nameContains'),
    'Query.checkDrawlist': 1000,
  },
  jobs: [{ name: 'apply stat deltas', everyMs: 1000, run: applyStatDeltas }],
};
