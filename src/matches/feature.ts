import { index } from '../db/indexes.ts';
import type { Feature } from '../feature.ts';
import { resolvers } from './resolvers.ts';
import { MAX_INSTANCES } from './rules/deal.ts';
import { MAX_EFFECTS } from './rules/effects.ts';
import { KEPT_STEPS } from './rules/modification.ts';
import { countWatchedMatches } from './watch.ts';

/** The mutations that change at most one instance. */
const ONE_CARD_ACTIONS = new Set([
  'moveCard',
  'useCard',
  'usePassive',
  'modifyValue',
  'addGlobalEffect',
  'resolveTechnique',
  'setState',
]);

export const matchesFeature: Feature = {
  resolvers,
  collections: {
    matches: [
      { ...index('user', 'encounterId'), unique: true, partialFilterExpression: { status: 'OPEN' } },
      index('user', 'status', 'encounterId'),
      index('status', '_id'),
      ...['user', 'encounterId', 'gameserver'].map((field) => index(field, 'status', '_id')),
    ],
  },
  watched: ['matches'],
  cacheShares: { matches: 8 },
  listLengths: {
    'Match.cards': MAX_INSTANCES,
    'Match.effects': MAX_EFFECTS,
    'CardModification.steps': KEPT_STEPS,
    'MatchPayload.changed': ({ parent }) => (ONE_CARD_ACTIONS.has(parent.name) ? 1 : MAX_INSTANCES),
  },
  costs: {
    'Query.match': 5000,
    'Encounter.wonBy': 100,
    'Encounter.openMatch': 100,
    'Match.cards': 20,
    'Match.cardCount': 10,
    'Match.card': 10,
    'Match.checkStack': 100,
  },
  gauges: { drawlist_watched_matches: { help: 'Matches that have a subscriber.', read: countWatchedMatches } },
};
