import type { PreviewAction } from 'drawlist/rules';
import {
  after,
  type Card,
  cardsIn,
  hasTrait,
  idsOf,
  MAX_CARDS_IN_A_STACK,
  type Position,
  type Side,
  targetOf,
} from './position.ts';

/** Cards of one likeness can stand in for each other in any move. */
export function likenessOf({ printedCard, effectiveCard, value, valueIfUsed }: Card): string {
  return `${printedCard.id} ${effectiveCard.id} ${value} ${valueIfUsed}`;
}

/** The first card of each likeness. */
export function unlike(cards: Card[]): Card[] {
  return cards.filter((card, index) => cards.findIndex((each) => likenessOf(each) === likenessOf(card)) === index);
}

/** Every different way to make the side's next stack from its hand, with the fewest cards first. */
export function findStacks(position: Position, side: Side, hand = cardsIn(position, side, 'HAND')): Card[][] {
  const target = targetOf(position, side);
  const found: Card[][] = [];

  function extend(chosen: Card[], rest: Card[]): void {
    for (const card of unlike(rest)) {
      const stack = [...chosen, card];
      const total = stack.reduce((sum, { valueIfUsed }) => sum + valueIfUsed, 0);
      if (Math.abs(total - target) <= stack.filter((each) => hasTrait(each, 'ACCORDION')).length) found.push(stack);
      if (stack.length < MAX_CARDS_IN_A_STACK)
        extend(
          stack,
          rest.filter((each) => each !== card),
        );
      // Every stack with a card of this likeness has now been seen.
      rest = rest.filter((each) => likenessOf(each) !== likenessOf(card));
    }
  }
  extend([], hand);
  return found.sort((a, b) => a.length - b.length);
}

export function buildStack(
  position: Position,
  side: Side,
  cards: Card[],
): { actions: PreviewAction[]; after: Position } {
  const target = targetOf(position, side);
  const actions = [{ buildStack: { instanceIds: idsOf(cards), target } }];
  return { actions, after: { ...after(position, actions), state: { ...position.state, [side]: { stacks: target } } } };
}
