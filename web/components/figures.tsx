import type { ReactNode } from 'react';
import { formatNumber } from '../text/numbers.ts';
import './figures.css';

/** A strip of headline numbers, each under its label. */
export function Figures({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt className="eyebrow">{label}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Names and values, a line each. A null value is left out. */
export function Facts({ of }: { of: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {of
        .filter(([, value]) => value !== null)
        .map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
