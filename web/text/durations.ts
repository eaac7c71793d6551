import { formatDateTime } from './numbers.ts';

export const DURATIONS = { day: 'A day', week: 'A week', month: '30 days', year: 'A year', endless: 'No end' };

export type Duration = keyof typeof DURATIONS;

const DAYS = { day: 1, week: 7, month: 30, year: 365 };
const DAY_MS = 86_400_000;

/** The instant at which it ends if it begins now, or null for no end. */
export function endOf(duration: Duration): string | null {
  return duration === 'endless' ? null : new Date(Date.now() + DAYS[duration] * DAY_MS).toISOString();
}

export function describeEnd(until: string | null): string {
  return until === null ? 'for good' : `until ${formatDateTime(until)}`;
}
