// The legal moves in words, with what each would do. It needs no browser.
import { extraDrawsOf, planEncounterTurn } from '../rules/end-turn.ts';
import { EFFECT_NAMES, effectOf, legalMoves, type Move } from '../rules/moves.ts';
import { type Card, DRAWS_A_TURN, GOAL, LAST_TURN, type Position, targetOf } from '../rules/position.ts';
import { findStacks } from '../rules/stacks.ts';

type NamedCard = Card & { printedCard: { name: string } };

export interface Offer {
  move: Move;
  /** The instances that it is about. */
  cardIds: number[];
  title: string;
  detail: string;
  /** It builds, makes a build possible, or holds the encounter up. */
  isHelpful: boolean;
}

/** With `chosenId`, only the moves that use that card. */
export function offersOf(position: Position & { cards: NamedCard[] }, chosenId?: number): Offer[] {
  const cardOf = (id: number, at: Position = position): NamedCard =>
    at.cards.find(({ instanceId }) => instanceId === id) as NamedCard;
  const named = (id: number): string => `${cardOf(id).printedCard.name} ${cardOf(id).valueIfUsed}`;
  const target = targetOf(position, 'player');
  const canBuild = findStacks(position, 'player').length > 0;
  const encounterBuilds = planEncounterTurn(position).built.length;

  function describe(move: Move, after: Position): Pick<Offer, 'cardIds' | 'title' | 'detail'> {
    if (move.kind === 'build') {
      const isExact = move.cards.reduce((sum, id) => sum + cardOf(id).valueIfUsed, 0) === target;
      const detail = move.cards.map(named).join(' + ') + (isExact ? '' : '. That is close enough for an accordion.');
      return { cardIds: move.cards, title: `Build the ${target}`, detail };
    }
    const [cardIds, now] = [[move.card], cardOf(move.card, after)];
    switch (move.kind) {
      case 'nudge':
        return {
          cardIds,
          title: `Nudge ${named(move.card)} ${move.by > 0 ? 'up' : 'down'}`,
          detail: `It counts as ${now.valueIfUsed} this turn.`,
        };
      case 'copy':
        return {
          cardIds: [move.card, move.target],
          title: `Copy ${named(move.target)}`,
          detail: `${now.printedCard.name} counts as ${now.valueIfUsed} this turn.`,
        };
      case 'schedule':
        return {
          cardIds,
          title: `Schedule ${named(move.card)}`,
          detail: `You draw ${extraDrawsOf(now)} more when your next turn ends.`,
        };
      case 'effect': {
        const kind = effectOf(now) ?? 'FLASHY_SHOW';
        const detail =
          kind === 'FLASHY_SHOW' ? 'every card counts 1 more this turn.' : '1 swaps with 5, and 2 with 4, this turn.';
        return { cardIds, title: `Play ${now.printedCard.name}`, detail: `${EFFECT_NAMES[kind]}: ${detail}` };
      }
    }
  }

  const offers = legalMoves(position, chosenId).map(({ move, after }): Offer => {
    const { detail, ...rest } = describe(move, after);
    const enables = move.kind !== 'build' && !canBuild && findStacks(after, 'player').length > 0;
    const holdsUp = move.kind === 'effect' && planEncounterTurn(after).built.length < encounterBuilds;
    const gains = [enables && `Then you can build the ${target}.`, holdsUp && 'It holds the encounter up.'];
    const isHelpful = move.kind === 'build' || move.kind === 'schedule' || enables || holdsUp;
    return { move, ...rest, detail: [detail, ...gains].filter(Boolean).join(' '), isHelpful };
  });
  return chosenId === undefined ? offers : offers.filter(({ cardIds }) => cardIds.includes(chosenId));
}

/** What ending the turn would do. */
export function forecastOf(position: Position): string {
  const { built, note } = planEncounterTurn(position);
  if (built.includes(GOAL)) return `${note} That wins it the race.`;
  if (position.turn === LAST_TURN) return 'This is the last turn, so you would lose.';
  return `${note} You draw ${DRAWS_A_TURN}${position.state.due.length > 0 ? ', and more for your technique' : ''}.`;
}
