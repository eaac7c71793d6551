// A player that needs no person. It looks only at what a player may see.
import { legalMoves, type Move } from './rules/moves.ts';
import { cardsIn, type Position } from './rules/position.ts';
import { findStacks } from './rules/stacks.ts';

/** `skill` runs from 0 to 1. It is the chance of playing a sensible move, and not any move at all. */
export function chooseMove(position: Position, skill: number, random: () => number): Move | { kind: 'endTurn' } {
  const plans = legalMoves(position);
  const chosen =
    random() < skill
      ? (plans.find(({ move }) => move.kind === 'build') ??
        plans.find(({ after }) => findStacks(after, 'player').length > 0) ??
        plans.find(({ move }) => move.kind === 'schedule' && cardsIn(position, 'player', 'HAND').length > 1))
      : plans[Math.floor(random() * (plans.length + 1))];
  return chosen?.move ?? { kind: 'endTurn' };
}
