import { type FieldUse, scanCostIf } from '../common/cost.ts';
import { PARAMETERS_LENGTH } from '../common/parameters.ts';
import { index } from '../db/indexes.ts';
import type { Feature } from '../feature.ts';
import { DRAWLIST_LENGTH, MAX_EXTRA_CARDS } from './drawlist-rules.ts';
import { resolvers } from './resolvers.ts';
import { applyStatDeltas } from './stats.ts';

/** The places of a drawlist, and one for each extra card that `checkDrawlist` or `createEncounter` is given. */
function places({ parent }: { parent: FieldUse }): number {
  const input = parent.argument('input') as { extraCards?: unknown } | null | undefined;
  const extraCards = parent.argument('extraCards') ?? input?.extraCards ?? [];
  return DRAWLIST_LENGTH + Math.min([extraCards].flat().length, MAX_EXTRA_CARDS);
}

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
    'Encounter.extraCards': MAX_EXTRA_CARDS,
    'Encounter.parameters': PARAMETERS_LENGTH,
    // A wrong length, and two for each card that is named.
    'DrawlistCheck.problems': ({ parent }) => 1 + 2 * parent.argumentSize(),
    'DrawlistCheck.spentCopies': places,
    'DrawlistCheck.frozenCards': places,
    'CreateEncounterPayload.spentCopies': places,
    'CreateEncounterPayload.frozenCards': places,
  },
  costs: {
    Encounter: 8,
    'Encounter.parameter': 10,
    'Query.encounters': scanCostIf('nameContains'),
    'Query.checkDrawlist': 1000,
  },
  jobs: [{ name: 'apply stat deltas', everyMs: 1000, run: applyStatDeltas }],
};
