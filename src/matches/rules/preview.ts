import { type Action, type ActionInputs, type ActionName, applyActions, isActionName, namedAction } from './actions.ts';
import { IllegalAction, type Reason } from './illegal.ts';
import { cardsOf, type MatchView, tableOf, type ValuedView, viewOf } from './view.ts';

type PreviewName = Exclude<ActionName, 'addCards' | 'setState'>;

/** As in the API's `applyActions`, but for `addCards` and `setState`. */
export type PreviewAction = { [Name in PreviewName]: Record<Name, ActionInputs[Name]> }[PreviewName];

export type Preview =
  | { legal: true; match: ValuedView }
  /** With `CANNOT_PREVIEW`, the server may well accept the action. */
  | { legal: false; reason: Reason | 'CANNOT_PREVIEW'; message: string; actionIndex: number };

/** What the server would make of these actions. It applies the match rules, and not the limits on arguments. */
export function preview(match: MatchView, actions: PreviewAction[]): Preview {
  const named = actions.map(namedAction);
  for (const [actionIndex, action] of named.entries()) {
    const message = whyNotPreviewed(action);
    if (message) return { legal: false, reason: 'CANNOT_PREVIEW', message, actionIndex };
  }
  try {
    const { table } = applyActions(tableOf(match), named, new Map());
    return { legal: true, match: viewOf(table, cardsOf(match)) };
  } catch (error) {
    if (!(error instanceof IllegalAction)) throw error;
    return { legal: false, reason: error.reason, message: error.message, actionIndex: error.actionIndex };
  }
}

function whyNotPreviewed({ name }: Action): string | undefined {
  if (name === 'addCards')
    return 'addCards cannot be previewed, because a preview knows only the cards that are on the table.';
  if (!isActionName(name))
    return `${JSON.stringify(name)} cannot be previewed, because these rules have no such action.`;
}
