// Cairns is a race to build stacks worth 1, 2, 3 and so on. Its rules are pure, so the gameserver, the page and the bots share them.
import { type Preview, preview, type PreviewAction } from 'drawlist/rules';

/** The stack that wins. */
export const GOAL = 7;
/** If nobody has won when it ends, the player has lost. So every match ends, whatever its drawlist. */
export const LAST_TURN = 12;
export const OPENING_HAND = 4;
export const DRAWS_A_TURN = 2;
export const MAX_CARDS_IN_A_STACK = 3;

export type Side = 'player' | 'encounter';
type RuledCard = Extract<Preview, { legal: true }>['match']['cards'][number];

/** `effect` is the card's parameter of that name. */
export type Card = RuledCard & { effectiveCard: { effect?: string | null } };

/** The match's `state`: all that the game must remember beside the cards. */
export interface State extends Record<Side, { stacks: number }> {
  game: 'Cairns';
  /** The version before each of this turn's moves. Nothing hidden has been shown since the first. */
  undo: number[];
  /** The scheduled techniques that resolve when this turn ends. */
  due: number[];
}

/** These fields of the API's `Match`. */
export interface Position {
  turn: number;
  effects: { kind: 'FLASHY_SHOW' | 'PRACTICAL_VALUES' }[];
  cards: Card[];
  state: State;
}

export const FIRST_STATE: State = {
  game: 'Cairns',
  player: { stacks: 0 },
  encounter: { stacks: 0 },
  undo: [],
  due: [],
};

/** A move that the rules forbid. Its message is for the player. */
export class IllegalMove extends Error {}

export function isCairns(state: unknown): state is State {
  return (state as Partial<State> | null)?.game === 'Cairns';
}

export function cardsIn({ cards }: Position, side: Side, zone: Card['zone']): Card[] {
  return cards.filter((card) => card.side === side.toUpperCase() && card.zone === zone);
}

export function idsOf(cards: Card[]): number[] {
  return cards.map(({ instanceId }) => instanceId);
}

export function hasTrait({ effectiveCard }: Card, trait: Card['effectiveCard']['traits'][number]): boolean {
  return effectiveCard.traits.includes(trait);
}

/** What the side's next stack must be worth. */
export function targetOf({ state }: Position, side: Side): number {
  return state[side].stacks + 1;
}

/** The position after these actions, by the server's own rules. */
export function after(position: Position, actions: PreviewAction[]): Position {
  const result = preview(position, actions);
  if (!result.legal) throw new IllegalMove(result.message);
  return { ...result.match, state: position.state };
}

/** Undefined if it is illegal. */
export function ifLegal<Result>(play: () => Result): Result | undefined {
  try {
    return play();
  } catch (error) {
    if (error instanceof IllegalMove) return undefined;
    throw error;
  }
}
