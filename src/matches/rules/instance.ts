import { missingInstance } from './illegal.ts';
import type { Instance, PrintedCard, Table, Trait } from './table.ts';

export function findInstance({ instances }: Table, instanceId: number): Instance | undefined {
  const usual = instances[instanceId - 1];
  // A client's table lacks the hidden cards, so there the ids have gaps.
  return usual?.instanceId === instanceId ? usual : instances.find((instance) => instance.instanceId === instanceId);
}

export function instanceOf(table: Table, instanceId: number): Instance {
  const instance = findInstance(table, instanceId);
  if (!instance) throw missingInstance(instanceId);
  return instance;
}

/** The card that it counts as: the copied one, else the printed one. */
export function effectiveCardId(instance: Instance): number {
  return instance.modification?.effectiveCardId ?? instance.cardId;
}

function effectiveCard(table: Table, instance: Instance): PrintedCard {
  const card = table.printed[effectiveCardId(instance)];
  if (!card) throw new Error(`The table does not know card ${effectiveCardId(instance)}.`);
  return card;
}

export function hasTrait(table: Table, instance: Instance, trait: Trait): boolean {
  return effectiveCard(table, instance).traits.includes(trait);
}

export function valueOf(table: Table, instance: Instance): number {
  return instance.modification?.value ?? effectiveCard(table, instance).value;
}
