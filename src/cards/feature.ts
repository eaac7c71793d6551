import { scanCostIf } from '../common/cost.ts';
import { PARAMETERS_LENGTH } from '../common/parameters.ts';
import { index } from '../db/indexes.ts';
import type { Feature } from '../feature.ts';
import { MAX_CLASSES } from './printed.ts';
import { resolvers } from './resolvers.ts';
import { FILTER_FIELDS } from './search.ts';

const SEARCH_COST = scanCostIf('nameContains', 'textContains', 'usableBy');

export const cardsFeature: Feature = {
  resolvers,
  collections: {
    cards: [
      ...['foldedName', 'value', 'cost'].map((field) => index(field, '_id')),
      ...FILTER_FIELDS.flatMap((field) => [index(field, '_id'), index(field, 'foldedName', '_id')]),
    ],
    holdings: [index('user', 'cardId')],
  },
  watched: ['cards'],
  cacheShares: { cards: 60 },
  listLengths: { 'Card.classes': MAX_CLASSES, 'Card.traits': 5, 'Card.parameters': PARAMETERS_LENGTH },
  costs: {
    Card: 8,
    'Card.copiesHeldBy': 10,
    'Card.parameter': 10,
    'Query.cards': SEARCH_COST,
    'User.designedCards': SEARCH_COST,
  },
};
