import { type ReactNode, use } from 'react';
import { CardBack, CardFace } from '../../../components/card-face.tsx';
import { count } from '../../../text/numbers.ts';
import { CardButton } from './card-button.tsx';
import { TableContext } from './context.ts';
import { stacksOf, type TableCard, type ZoneContent } from './table-state.ts';
import { placeName, ZONE_NAMES } from './terms.ts';

/** More would add nothing that the zone's count does not tell. */
const MAX_BACKS = 12;

export function ZoneView({ content }: { content: ZoneContent }): ReactNode {
  const { zone, cards, hidden } = content;
  const isPile = zone === 'DECK' || zone === 'DISCARD';
  return (
    <div className="table-zone" data-zone={zone} role="group" aria-label={placeName(content)}>
      <span className="table-zone-name">
        {ZONE_NAMES[zone]} {content.count > 0 && <b>{content.count}</b>}
      </span>
      {isPile ? (
        <Pile content={content} />
      ) : zone === 'STACK' ? (
        <Stacks cards={cards} />
      ) : (
        <Fan {...{ cards, hidden }} />
      )}
    </div>
  );
}

/** A deck lies face down, even where its order is public. */
function Pile({ content }: { content: ZoneContent }): ReactNode {
  const { onPilePress } = use(TableContext);
  const [top] = content.zone === 'DISCARD' ? content.cards : [];
  if (content.count === 0) return <span className="table-pile empty" />;
  const name = `${placeName(content)}: ${count(content.count, 'card')}`;
  return (
    <button
      type="button"
      className="table-pile"
      data-instance={top?.instanceId}
      aria-label={top ? undefined : name}
      onClick={() => onPilePress(content)}
    >
      {/* A name must hold all the text that shows, so the top card's follows this. */}
      {top && <span className="visually-hidden">{name}. On top: </span>}
      {top ? <CardFace card={top.printedCard} value={top.value} /> : <CardBack />}
    </button>
  );
}

/** Cards that lack room overlap, each under the one before, so that every value stays in sight. */
function Fan({ cards, hidden = 0 }: { cards: TableCard[]; hidden?: number }): ReactNode {
  const backs = Math.min(hidden, MAX_BACKS);
  return (
    <ul className="table-fan">
      {cards.map((card, index) => (
        <li key={card.instanceId} style={{ zIndex: backs + cards.length - index }}>
          <CardButton card={card} />
        </li>
      ))}
      {Array.from({ length: backs }, (_, index) => (
        <li key={`hidden ${index}`} style={{ zIndex: backs - index }}>
          <span className="table-card">
            <CardBack />
          </span>
        </li>
      ))}
    </ul>
  );
}

function Stacks({ cards }: { cards: TableCard[] }): ReactNode {
  return (
    <div className="table-stacks">
      {stacksOf(cards).map(({ number, cards: stacked, total }) => (
        <div key={number} className="table-stack" role="group" aria-label={number ? `Stack ${number}` : 'In no stack'}>
          <Fan cards={stacked} />
          {number !== null && <span className="table-stack-total">Total {total}</span>}
        </div>
      ))}
    </div>
  );
}
