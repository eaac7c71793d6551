import { cardsIn, GOAL, LAST_TURN, type Position } from './position.ts';

/** How many cards a winner takes along to the next chapter of an adventure. */
export const CARRIED_CARDS = 2;

export interface Outcome {
  won: boolean;
  score: number;
  /** Card ids. */
  carried: number[];
}

export function isOver({ turn, state }: Pick<Position, 'turn' | 'state'>): boolean {
  return state.player.stacks === GOAL || state.encounter.stacks === GOAL || turn > LAST_TURN;
}

/** What a match that ends here comes to. */
export function outcomeOf(position: Position): Outcome {
  const { turn, state } = position;
  const won = state.player.stacks === GOAL;
  const left = cardsIn(position, 'player', 'HAND');
  const bonus = won ? 100 * (LAST_TURN - turn) + 20 * (GOAL - state.encounter.stacks) + left.length : 0;
  const carried = won ? left.slice(0, CARRIED_CARDS).map(({ printedCard }) => printedCard.id) : [];
  return { won, score: 10 * state.player.stacks + bonus, carried };
}
