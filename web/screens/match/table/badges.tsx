import type { ReactNode } from 'react';
import type { StateBadge } from './state-badges.ts';

export function StateBadges({ badges }: { badges: StateBadge[] }): ReactNode {
  return badges.map(({ label, value }, index) => (
    <span key={index} className="state-badge" title={`${label} ${value}`}>
      <span className="truncate">{label}</span> <b className="truncate">{value}</b>
    </span>
  ));
}
