import type { ReactNode } from 'react';
import { formatNumber } from '../text/numbers.ts';
import './rank.css';

/** The first three are medals. */
export function Rank({ rank }: { rank: number }): ReactNode {
  return (
    <span className="rank" data-rank={rank}>
      <span className="visually-hidden">Rank </span>
      {formatNumber(rank)}
    </span>
  );
}
