// The package's export `drawlist/rules`. It speaks in the API's own shapes, so that how a match is stored stays free to change.
import { type Action, type ActionInputs, type ActionName, applyActions } from './actions.ts';
import { valueIfUsed } from './effects.ts';
import { IllegalAction, type Reason } from './illegal.ts';
import { effectiveCardId, valueOf } from './instance.ts';
import { UNMODIFIED } from './modification.ts';
import type { EffectKind, Modification, PrintedCard, Side, Table, Zone } from './table.ts';
import { inOrder } from './zones.ts';

interface CardView extends PrintedCard {
  id: number;
}

interface InstanceView {
  instanceId: number;
  side: Side;
  zone: Zone;
  printedCard: CardView;
  effectiveCard: CardView;
  modification?: (Omit<Modification, 'steps'> & Partial<Pick<Modification, 'steps'>>) | null;
}

/** These fields of the API's `Match`, with `cards` in the order in which the API gave them. */
export interface MatchView {
  turn: number;
  effects: { kind: EffectKind }[];
  cards: InstanceView[];
}

type PreviewName = Exclude<ActionName, 'addCards' | 'setState'>;

/** As in the API's `applyActions`, but for `addCards` and `setState`. */
export type PreviewAction = { [Name in PreviewName]: Record<Name, ActionInputs[Name]> }[PreviewName];

export type Preview =
  | {
      legal: true;
      match: Omit<MatchView, 'cards'> & { cards: (InstanceView & { value: number; valueIfUsed: number })[] };
    }
  | { legal: false; reason: Reason; message: string; actionIndex: number };

/** What the server would make of these actions. It applies the match rules, and not the limits on arguments. */
export function preview(match: MatchView, actions: PreviewAction[]): Preview {
  const cards = new Map(
    match.cards.flatMap(({ printedCard, effectiveCard }) =>
      [printedCard, effectiveCard].map((card) => [card.id, card] as const),
    ),
  );
  try {
    const named = actions.flatMap((action) =>
      Object.entries<unknown>(action).map(([name, input]) => ({ name, input }) as Action),
    );
    const { table } = applyActions(tableOf(match, cards), named, new Map());
    const instances = inOrder(table.instances).map((instance) => ({
      instanceId: instance.instanceId,
      side: instance.side,
      zone: instance.zone,
      printedCard: cards.get(instance.cardId) as CardView,
      effectiveCard: cards.get(effectiveCardId(instance)) as CardView,
      modification: instance.modification,
      value: valueOf(table, instance),
      valueIfUsed: valueIfUsed(table, instance),
    }));
    return {
      legal: true,
      match: { turn: table.turn, effects: table.effects.map((kind) => ({ kind })), cards: instances },
    };
  } catch (error) {
    if (!(error instanceof IllegalAction)) throw error;
    return { legal: false, reason: error.reason, message: error.message, actionIndex: error.actionIndex };
  }
}

function tableOf(match: MatchView, cards: Map<number, CardView>): Table {
  const instances = match.cards.map(({ instanceId, side, zone, printedCard, modification }, position) => ({
    instanceId,
    cardId: printedCard.id,
    side,
    zone,
    position,
    modification: modification ? { ...UNMODIFIED, ...modification } : null,
    state: null,
  }));
  return {
    turn: match.turn,
    effects: match.effects.map(({ kind }) => kind),
    instances: instances.sort((a, b) => a.instanceId - b.instanceId),
    printed: Object.fromEntries(cards),
    state: null,
  };
}
