import { addCards, type Catalog, catalogCard } from './deal.ts';
import { addGlobalEffect, useCard } from './effects.ts';
import { IllegalAction, missingInstance } from './illegal.ts';
import { findInstance, instanceOf } from './instance.ts';
import { modifyValue, usePassive } from './modification.ts';
import { buildStack } from './stack.ts';
import type { Change, Instance, Table } from './table.ts';
import { endTurn, resolveTechnique } from './turn.ts';
import { arrangeZone, drawCards, moveCard } from './zones.ts';

function setState(table: Table, { instanceId, state }: { instanceId?: number | null; state: string | null }): Change {
  return instanceId == null ? { state } : { touched: [{ ...instanceOf(table, instanceId), state }] };
}

const RULES = {
  addCards,
  drawCards,
  moveCard,
  arrangeZone,
  useCard,
  usePassive,
  modifyValue,
  addGlobalEffect,
  resolveTechnique,
  buildStack,
  endTurn,
  setState,
};

export type ActionName = keyof typeof RULES;
export type ActionInputs = { [Name in ActionName]: Parameters<(typeof RULES)[Name]>[1] };

/** Plain data, so that it can be logged and replayed. */
export type Action<Names extends ActionName = ActionName> = {
  [Name in Names]: { name: Name; input: ActionInputs[Name] };
}[Names];

export interface Outcome {
  table: Table;
  /** The instances that are new or differ in more than their position, in the order in which they were first touched. */
  changedIds: number[];
}

/** All or nothing, since the given table is left as it is. Throws `IllegalAction`. */
export function applyActions(before: Table, actions: readonly Action[], catalog: Catalog): Outcome {
  let table = before;
  const touchedIds = new Set<number>();
  forEachAction(actions, (action) => {
    const { touched = [], ...rest } = ruleOn(table, action, catalog);
    table = { ...table, ...rest, instances: replace(table, touched) };
    for (const { instanceId } of touched) touchedIds.add(instanceId);
  });
  return {
    table,
    changedIds: [...touchedIds].filter((id) => differs(findInstance(before, id), instanceOf(table, id))),
  };
}

/** Throws for the first card or instance that does not exist by the time that its action comes. It applies no rule. */
export function checkReferences(table: Table, actions: readonly Action[], catalog: Catalog): void {
  let count = table.instances.length;
  forEachAction(actions, ({ input }) => {
    if ('cardIds' in input) count += input.cardIds.map((id) => catalogCard(catalog, id)).length;
    const {
      instanceId,
      targetInstanceId,
      instanceIds = [],
    } = input as Partial<ActionInputs['useCard'] & ActionInputs['buildStack']>;
    for (const id of [instanceId, targetInstanceId, ...instanceIds])
      if (id != null && (id < 1 || id > count)) throw missingInstance(id);
  });
}

function ruleOn<Name extends ActionName>(table: Table, { name, input }: Action<Name>, catalog: Catalog): Change {
  const rules: { [Each in ActionName]: (table: Table, input: ActionInputs[Each], catalog: Catalog) => Change } = RULES;
  return rules[name](table, input, catalog);
}

function forEachAction(actions: readonly Action[], visit: (action: Action) => void): void {
  actions.forEach((action, index) => {
    try {
      visit(action);
    } catch (error) {
      if (error instanceof IllegalAction) error.actionIndex = index;
      throw error;
    }
  });
}

function replace(table: Table, touched: Instance[]): Instance[] {
  const instances = [...table.instances];
  for (const instance of touched) {
    const old = findInstance(table, instance.instanceId);
    instances[old ? instances.indexOf(old) : instances.length] = instance;
  }
  return instances;
}

function differs(before: Instance | undefined, after: Instance): boolean {
  if (before?.side !== after.side || before.zone !== after.zone || before.state !== after.state) return true;
  return (
    before.modification?.value !== after.modification?.value ||
    JSON.stringify(before.modification) !== JSON.stringify(after.modification)
  );
}
