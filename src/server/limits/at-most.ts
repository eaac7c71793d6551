import { limitExceeded } from '../../common/refusal.ts';
import { formatNumber } from '../../common/text.ts';

/** Refuses a query that has more of something than the limit. */
export function atMost(count: number, limit: number, what: string): void {
  if (count > limit) throw limitExceeded(limit, `The query has more than ${formatNumber(limit)} ${what}.`);
}
