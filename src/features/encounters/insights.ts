// Where the players of an encounter win and fail, as histograms. Their bars are counted along with its stats.
import { cachedCollection } from '../../db/cache/collection.ts';
import type { Counts } from '../../db/writing/deferred-counts.ts';
import type { Count, EncounterInsights } from '../../generated/schema.ts';
import type { Bar, EncounterDocument } from './encounter.ts';

/** Later turns count as this one. */
export const LAST_TURN_BAR = 100;

export function isBar(name: string): name is Bar {
  return name.includes(':');
}

/** Apart from the encounter's other fields, since only its own page asks for them. */
export const cachedBars = cachedCollection<Pick<EncounterDocument, '_id' | 'insights'>>('encounters', {
  share: 4,
  projection: { insights: 1 },
});

export function insightsOf({ insights: bars = {} }: Pick<EncounterDocument, 'insights'>): EncounterInsights {
  return {
    lossesByDraw: histogram(bars, 'lossesByDraw'),
    winsByTurn: histogram(bars, 'winsByTurn'),
    lossesByTurn: histogram(bars, 'lossesByTurn'),
  };
}

function histogram(bars: Counts<Bar>, name: keyof EncounterInsights): Count[] {
  return Object.entries(bars)
    .map(([bar, count = 0]) => ({ parts: bar.split(':'), count }))
    .filter(({ parts, count }) => parts[0] === name && count > 0)
    .map(({ parts, count }) => ({ at: Number(parts[1]), count }))
    .sort((a, b) => a.at - b.at);
}
