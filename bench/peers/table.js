// The table of a match at its newest version. The pure rules are drawlist's own, so they cost every server the same.
import { effectiveCardId, valueOf } from '../../dist/rules/instance.js';
import { applyModifiers } from '../../dist/rules/stats.js';
import { visibleTo } from '../../dist/rules/visibility.js';
import { inOrder } from '../../dist/rules/zones.js';

function cards({ table, user }, _, { viewer }) {
  const shown = viewer?._id === user ? ['EVERYONE', 'PLAYER'] : ['EVERYONE'];
  return inOrder(table.instances.filter((instance) => shown.includes(visibleTo(instance)))).map((instance) => ({
    revealedTo: 'NOBODY',
    faceDown: false,
    modifiers: [],
    ...instance,
    value: valueOf(table, instance),
  }));
}

const printed = (instance, _, { loaders }) => loaders.card.load(instance.cardId);
const effective = (instance, _, { loaders }) => loaders.card.load(effectiveCardId(instance));

export const tableResolvers = {
  Match: { id: (match) => match._id, at: (match, { version }) => (version === match.version ? match : null) },
  MatchSnapshot: { cards },
  CardInstance: {
    printedCard: printed,
    printedRevision: printed,
    effectiveCard: effective,
    effectiveRevision: effective,
    stats: async (...call) => applyModifiers(await effective(...call), call[0].modifiers).stats,
  },
  CardRevision: { number: (card) => 1 + (card.patches?.length ?? 0), stats: (card) => card.stats ?? [] },
};
