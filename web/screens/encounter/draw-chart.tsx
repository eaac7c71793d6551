import type { ReactNode } from 'react';
import { hueOfCard } from '../../artwork/hue.ts';
import { hueStyle } from '../../components/artwork.tsx';
import { Section } from '../../components/section.tsx';
import { formatNumber } from '../../text/numbers.ts';
import { average, scaleFor } from './chart-scale.ts';
import type { CardFaceFragment } from './operations.generated.ts';
import './draw-chart.css';

/** A bar for each card's value and a line for its cost. `cards` are those after the headquarter. */
export function DrawChart({ cards }: { cards: CardFaceFragment[] }): ReactNode {
  if (cards.length === 0) return null;
  const values = cards.map(({ value }) => value);
  const costs = cards.map(({ cost }) => cost);
  const { ticks, depthOf } = scaleFor([...values, ...costs]);
  const legend = (
    <p className="chart-legend soft small">
      <span className="value">Value, {average(values).toFixed(1)} on average</span>
      <span className="cost">Cost, {average(costs).toFixed(1)} on average</span>
    </p>
  );

  return (
    <Section title="Along the draw" aside={legend}>
      <div
        className="draw-chart soft small"
        role="img"
        aria-label="A chart of the values and costs in the drawlist below"
      >
        <div className="chart-ticks">
          {ticks.map((tick) => (
            <span key={tick}>{formatNumber(tick)}</span>
          ))}
        </div>
        <svg viewBox={`0 0 ${cards.length} 100`} preserveAspectRatio="none">
          {ticks.map((tick) => (
            <line key={tick} x2={cards.length} y1={depthOf(tick)} y2={depthOf(tick)} />
          ))}
          {cards.map((card, index) => (
            <rect
              key={index}
              style={hueStyle(hueOfCard(card))}
              x={index + 0.14}
              width={0.72}
              y={depthOf(Math.max(card.value, 0))}
              height={Math.abs(depthOf(card.value) - depthOf(0))}
            >
              <title>{`${index + 2}. ${card.name}: value ${card.value}, cost ${card.cost}`}</title>
            </rect>
          ))}
          <polyline points={costs.map((cost, index) => `${index + 0.5},${depthOf(cost)}`).join(' ')} />
        </svg>
        <div className="row spread">
          <span>First draw</span>
          <span>Last draw</span>
        </div>
      </div>
    </Section>
  );
}
