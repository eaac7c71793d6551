import type { ReactNode } from 'react';
import { difficultyOf } from '../text/difficulty.ts';
import './difficulty.css';

export function Difficulty({ stats }: { stats: { difficulty: number; players: number } }): ReactNode {
  const { level, words } = difficultyOf(stats);
  return (
    <span className="difficulty" data-level={level}>
      <span className="difficulty-bars" aria-hidden>
        {[1, 2, 3, 4, 5].map((bar) => (
          <i key={bar} data-lit={bar <= level} />
        ))}
      </span>
      <span className="visually-hidden">Difficulty: </span>
      {words}
    </span>
  );
}
