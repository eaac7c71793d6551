import type { Audience } from '../users/viewer.ts';
import { type MatchSummary, tableOf } from './match.ts';
import { findInstance } from './rules/instance.ts';
import type { Instance, Table } from './rules/table.ts';

/** An instance with what its fields need to know of its match. */
export interface SeenInstance extends Instance {
  matchId: string;
  table: Table;
}

export function maySee(audience: Audience, match: MatchSummary, { side, zone }: Instance): boolean {
  if (match.status !== 'OPEN' || side === 'ENCOUNTER' || (zone !== 'DECK' && zone !== 'HAND')) return true;
  return audience.roles.includes('GAMESERVER') || (side === 'PLAYER' && zone === 'HAND' && audience.is(match.user));
}

export function seen(match: MatchSummary, instance: Instance): SeenInstance {
  return { matchId: match._id, table: tableOf(match), ...instance };
}

/** A hidden instance is as good as missing. */
export function findVisible(audience: Audience, match: MatchSummary, instanceId: number): SeenInstance | undefined {
  const instance = findInstance(tableOf(match), instanceId);
  return instance && maySee(audience, match, instance) ? seen(match, instance) : undefined;
}
