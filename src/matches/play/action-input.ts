// The limits on an action's arguments, which hold whatever the state of the match.
import { MAX_VALUE } from '../cards/printed.ts';
import { checkList, checkRange, firstRepeat } from '../common/checks.ts';
import { checkJson } from '../common/json.ts';
import { badInput, Refusal } from '../common/refusal.ts';
import type { MatchActionInput, StackInput } from '../generated/schema.ts';
import type { Action } from './rules/actions.ts';

const MAX_ACTIONS = 100;
const MAX_INT = 2 ** 31 - 1;

export function checkActions(inputs: MatchActionInput[]): Action[] {
  return checkList('actions', inputs, 1, MAX_ACTIONS).map((input, actionIndex) => {
    try {
      return checkAction(input);
    } catch (error) {
      if (error instanceof Refusal) error.extensions.actionIndex = actionIndex;
      throw error;
    }
  });
}

export function checkAction(action: MatchActionInput): Action {
  if (action.addCards) checkList('cardIds', action.addCards.cardIds, 1);
  if (action.drawCards) checkRange('count', action.drawCards.count, 1, MAX_INT);
  if (action.arrangeZone) checkList('instanceIds', action.arrangeZone.instanceIds);
  if (action.modifyValue) checkRange('amount', action.modifyValue.amount, -MAX_VALUE, MAX_VALUE);
  if (action.buildStack) checkStackInput(action.buildStack);
  if (action.setState) {
    const { instanceId, state } = action.setState;
    return { name: 'setState', input: { instanceId, state: checkJson('state', state, instanceId == null ? 16 : 1) } };
  }
  const [name, input] = Object.entries<unknown>(action)[0] ?? [];
  return { name, input } as Action;
}

export function checkStackInput({ instanceIds, target }: StackInput): void {
  const repeated = firstRepeat(checkList('instanceIds', instanceIds, 1));
  if (repeated !== undefined) throw badInput('instanceIds', `instanceIds names instance ${repeated} twice.`);
  checkRange('target', target, -MAX_VALUE, MAX_VALUE);
}
