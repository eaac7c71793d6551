import { Coins, Replace, Snowflake } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../text/numbers.ts';
import type { Verdict } from './use-check.ts';
import './publish.css';

/** What publishing does for good. */
export function Consequences({ verdict, isCorrection }: { verdict: Verdict; isCorrection: boolean }): ReactNode {
  const { spentCopies, frozenCards } = verdict;
  const spent = spentCopies.reduce((sum, copies) => sum + copies.count, 0);
  return (
    <div className="publish-consequences stack">
      <p className="eyebrow">This cannot be taken back</p>
      <section aria-label="Spent">
        <h3>
          <Coins /> {spent === 0 ? 'No copy is spent' : count(spent, 'copy is spent', 'copies are spent')}
        </h3>
        {spent > 0 && <p className="soft small">They leave your collection.</p>}
        <ul>
          {spentCopies.map(({ card, count: copies }) => (
            <li key={card.id}>
              {copies} × {card.name}
            </li>
          ))}
        </ul>
      </section>
      <section aria-label="Frozen">
        <h3>
          <Snowflake />{' '}
          {frozenCards.length === 0
            ? 'No draft is frozen'
            : count(frozenCards.length, 'draft is frozen', 'drafts are frozen')}
        </h3>
        {frozenCards.length > 0 && <p className="soft small">You can use them again, but never edit them.</p>}
        <ul>
          {frozenCards.map(({ id, name }) => (
            <li key={id}>{name}</li>
          ))}
        </ul>
      </section>
      {isCorrection && (
        <section>
          <h3>
            <Replace /> The earlier encounter is unlisted
          </h3>
          <p className="soft small">This one takes its place, and starts without its records.</p>
        </section>
      )}
    </div>
  );
}
