import { type FieldUse, scanCostIf } from '../common/cost.ts';
import { PARAMETERS_LENGTH } from '../common/parameters.ts';
import { foldStoredTypography } from '../db/fold-stored-typography.ts';
import { index } from '../db/indexes.ts';
import type { Feature } from '../feature.ts';
import { MAX_CLASSES, MAX_NEW_CARDS } from './printed.ts';
import { resolvers } from './resolvers.ts';
import { FILTER_FIELDS } from './search.ts';

const SEARCH_COST = scanCostIf('nameContains', 'textContains', 'usableBy');
/** For writing a card and its index entries. A request has room for two full calls of `createCards`. */
const NEW_CARD_COST = 200;

/** A list that is too long is refused as BAD_USER_INPUT, at no cost. */
function cardsGiven(createCards: FieldUse): number {
  const input = createCards.argument('input') as { cards?: unknown } | null | undefined;
  const count = Array.isArray(input?.cards) ? input.cards.length : 1;
  return count <= MAX_NEW_CARDS ? count : 0;
}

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
  listLengths: {
    'Card.classes': MAX_CLASSES,
    'Card.traits': 5,
    'Card.parameters': PARAMETERS_LENGTH,
    'CardsPayload.cards': ({ parent }) => cardsGiven(parent),
  },
  costs: {
    Card: 8,
    'Card.copiesHeldBy': 10,
    'Card.parameter': 10,
    'Query.cards': SEARCH_COST,
    'User.designedCards': SEARCH_COST,
    'Mutation.createCards': (field) => NEW_CARD_COST * cardsGiven(field),
  },
  migrations: [foldStoredTypography('cards', ['foldedName', 'foldedText'])],
};
