import { oneOf } from '../../state/url-values.ts';
import type { AdventureFilter, AdventureOrder, EncounterFilter, EncounterOrder } from './operations.generated.ts';

export const ADVENTURE_ORDERS = { newest: 'Newest', played: 'Most played' };
export const ENCOUNTER_ORDERS = { ...ADVENTURE_ORDERS, liked: 'Most liked', hardest: 'Hardest' };

const ORDER_BY = { newest: 'ID', played: 'PLAYERS', liked: 'LIKES', hardest: 'DIFFICULTY' } as const;

export function adventureSearch(params: URLSearchParams): { filter: AdventureFilter; orderBy: AdventureOrder } {
  return { filter: sharedFilter(params), orderBy: ORDER_BY[oneOf(params.get('order'), ADVENTURE_ORDERS) ?? 'newest'] };
}

/** `me` is undefined for a guest. */
export function encounterSearch(
  params: URLSearchParams,
  me: string | undefined,
): { filter: EncounterFilter; orderBy: EncounterOrder } {
  return {
    filter: { ...sharedFilter(params), notWonBy: params.has('unwon') ? me : undefined },
    orderBy: ORDER_BY[oneOf(params.get('order'), ENCOUNTER_ORDERS) ?? 'newest'],
  };
}

export function isFiltered(params: URLSearchParams): boolean {
  return ['q', 'unproven', 'unwon'].some((name) => params.has(name));
}

function sharedFilter(params: URLSearchParams): { nameContains?: string; proven?: boolean } {
  return { nameContains: params.get('q')?.trim() || undefined, proven: params.has('unproven') ? false : undefined };
}
