import type { PreviewAction } from 'drawlist/rules';
import type { Plan } from './moves.ts';
import { after, type Card, cardsIn, DRAWS_A_TURN, GOAL, idsOf, ifLegal, type Position } from './position.ts';
import { buildStack, findStacks } from './stacks.ts';

/** However much a technique is worth. */
const MAX_EXTRA_DRAWS = 5;

/**
 * The encounter draws in its fixed order, and builds whatever it can. This turn's global effects reach its cards too. They
 * are all public, so a page can tell beforehand what it will do.
 */
export function planEncounterTurn(position: Position): Plan & { built: number[] } {
  const counted = idsOf([...cardsIn(position, 'player', 'STACK'), ...cardsIn(position, 'encounter', 'STACK')]);
  const count = Math.min(DRAWS_A_TURN, cardsIn(position, 'encounter', 'DECK').length);
  const actions: PreviewAction[] = [];
  if (counted.length > 0) actions.push({ moveCards: { instanceIds: counted, zone: 'DISCARD' } });
  if (count > 0) actions.push({ drawCards: { side: 'ENCOUNTER', count } });

  let now = after(position, actions);
  const built: number[] = [];
  for (let next; now.state.encounter.stacks < GOAL && (next = firstStack(now));) {
    actions.push(...next.actions);
    now = next.after;
    built.push(now.state.encounter.stacks);
  }
  const note = `The encounter builds ${built.length > 0 ? `the ${built.join(' and the ')}` : 'nothing'}.`;
  return { actions, note, after: now, built };
}

function firstStack(position: Position): ReturnType<typeof buildStack> | undefined {
  for (const cards of findStacks(position, 'encounter')) {
    const built = ifLegal(() => buildStack(position, 'encounter', cards));
    if (built) return built;
  }
  return undefined;
}

export function extraDrawsOf(technique: Card): number {
  return Math.max(0, Math.min(technique.value, MAX_EXTRA_DRAWS));
}

/** The encounter plays, and the player draws. That needs the player's deck, so only a gameserver can plan it. */
export function planEndTurn(position: Position): Plan {
  const encounter = planEncounterTurn(position);
  const { state } = encounter.after;
  if (state.encounter.stacks === GOAL) return encounter;

  const scheduled = cardsIn(position, 'player', 'SCHEDULE');
  const due = scheduled.filter(({ instanceId }) => state.due.includes(instanceId));
  const wanted = due.reduce((sum, technique) => sum + extraDrawsOf(technique), DRAWS_A_TURN);
  const count = Math.min(wanted, cardsIn(position, 'player', 'DECK').length);
  const actions: PreviewAction[] = [
    { endTurn: { turn: position.turn } },
    ...due.map(({ instanceId }) => ({ resolveTechnique: { instanceId } })),
    ...(count > 0 ? [{ drawCards: { side: 'PLAYER', count } } as const] : []),
  ];
  const waiting = idsOf(scheduled.filter((card) => !due.includes(card)));
  return {
    actions: [...encounter.actions, ...actions],
    note: `${encounter.note} The player draws ${count}.`,
    after: { ...after(encounter.after, actions), state: { ...state, undo: [], due: waiting } },
  };
}
