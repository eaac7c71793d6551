// How far a match had come at its end, which can be read without its table.
import type { Counts } from '../../db/writing/deferred-counts.ts';
import type { Table } from '../../rules/table.ts';
import type { Bar } from '../encounters/encounter.ts';
import { LAST_TURN_BAR } from '../encounters/insights.ts';
import type { MatchSummary } from './match.ts';

export interface Ending extends Pick<MatchSummary, 'encounterId' | 'user' | 'status' | 'table'> {
  /** The instances that are in the encounter's deck. Only a loss needs them. */
  deckIds?: number[];
}

const IS_IN_DECK = { $and: [{ $eq: ['$$this.zone', 'DECK'] }, { $eq: ['$$this.side', 'ENCOUNTER'] }] };

/** For a projection. */
const DECK_IDS = {
  $map: { input: { $filter: { input: '$table.instances', cond: IS_IN_DECK } }, in: '$$this.instanceId' },
};

/** `DECK_IDS` for a table that has been read. */
export function deckIdsOf({ instances }: Table): number[] {
  return instances.filter(({ zone, side }) => zone === 'DECK' && side === 'ENCOUNTER').map((each) => each.instanceId);
}

/** For a match that is closed. */
export const ENDING_FIELDS = {
  encounterId: 1,
  user: 1,
  status: 1,
  'table.turn': 1,
  deckIds: { $cond: [{ $eq: ['$status', 'LOST'] }, DECK_IDS, '$$REMOVE'] },
};

/** The bars of the encounter's insights that the match counts in, each with `count`. */
export function barsOf(
  { user, status, table, deckIds = [] }: Ending,
  { owner, drawlist }: { owner: string; drawlist: number[] },
  count: 1 | -1 = 1,
): Counts<Bar> {
  if (user === owner) return {};
  const turn = Math.min(table.turn, LAST_TURN_BAR);
  if (status === 'WON') return { [`winsByTurn:${turn}`]: count };
  if (status !== 'LOST') return {};
  // The deal numbers the drawlist's cards from 1, so a higher id is that of a card which was added later.
  const drawn = drawlist.length - deckIds.filter((id) => id <= drawlist.length).length;
  return { [`lossesByTurn:${turn}`]: count, [`lossesByDraw:${drawn}`]: count };
}
