// A stat is the effective card's printed number, or 0, with the instance's modifiers applied in order.
// No move is legal or illegal because of one, so a table does not hold the printed numbers.
import { MAX_VALUE, OPERATIONS } from './modification.ts';
import type { Modifier } from './table.ts';

export interface Stat {
  name: string;
  value: number;
}

export interface PrintedStats {
  cost?: number;
  stats?: readonly Stat[] | null;
}

export interface AppliedModifier extends Modifier {
  /** The stat after this modifier and those before it. */
  result: number;
}

/** The cost comes first, then the printed stats, then those that only a modifier gives. */
export function applyModifiers(
  { cost, stats }: PrintedStats,
  modifiers: readonly Modifier[] = [],
): { stats: Stat[]; modifiers: AppliedModifier[] } {
  const printed = cost === undefined ? [] : [{ name: 'cost', value: cost }];
  for (const { name, value } of stats ?? []) printed.push({ name, value });
  if (modifiers.length === 0) return { stats: printed, modifiers: [] };

  const values = new Map(printed.map(({ name, value }) => [name, value]));
  const applied = modifiers.map((modifier) => {
    const { stat, operation, amount } = modifier;
    const result = heldInRange(OPERATIONS[operation](values.get(stat) ?? 0, amount));
    values.set(stat, result);
    return { ...modifier, result };
  });
  return { stats: Array.from(values, ([name, value]) => ({ name, value })), modifiers: applied };
}

/** A result cannot be refused as a value is, since the end of a modifier may be what takes it out of range. */
function heldInRange(value: number): number {
  return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, value));
}
