import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { StateBadges } from './badges.tsx';
import { sideBadges } from './state-badges.ts';
import type { TableState } from './table-state.ts';
import { EFFECTS } from './terms.ts';

/** The turn, its effects in their order, and the state that is neither side's. */
export function TurnStrip({ table }: { table: TableState }): ReactNode {
  return (
    <div className="table-strip" role="group" aria-label="This turn">
      <strong>Turn {table.turn}</strong>
      <StateBadges badges={sideBadges(table.state, 'SHARED')} />
      {table.effects.map(({ kind }, index) => (
        <span key={index} className="badge accent" title={EFFECTS[kind].meaning}>
          <Zap />
          {EFFECTS[kind].name}
        </span>
      ))}
    </div>
  );
}
