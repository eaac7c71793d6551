import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts, Figures } from '../../components/figures.tsx';
import { CARD_RARITIES, CARD_TRAITS, CARD_TYPES } from '../../text/card-terms.ts';
import { formatDate } from '../../text/numbers.ts';
import type { CardDetailsFragment } from './operations.generated.ts';

export function CardFacts({ card }: { card: CardDetailsFragment }): ReactNode {
  const classes = card.classes.map((name) => (
    <Link key={name} to={`/cards?${new URLSearchParams({ in: 'class', q: name })}`}>
      {name}
    </Link>
  ));
  const traits = card.traits.map((trait) => (
    <Link key={trait} to={`/cards?trait=${trait}`}>
      {CARD_TRAITS[trait]}
    </Link>
  ));
  return (
    <>
      <Figures
        of={{ Type: CARD_TYPES[card.type], Cost: card.cost, Value: card.value, Rarity: CARD_RARITIES[card.rarity] }}
      />
      <div className="panel stack">
        {card.text && <p className="prose card-rules">{card.text}</p>}
        <Facts
          of={[
            ['Classes', classes.length > 0 ? <span className="row end">{classes}</span> : null],
            ['Traits', traits.length > 0 ? <span className="row end">{traits}</span> : null],
            ['Designed', formatDate(card.createdAt)],
            ['My bought copies', card.copiesHeldBy ?? null],
            ...card.parameters.map(({ key, value }): [string, string] => [key, value]),
          ]}
        />
        {card.content !== null && (
          <details>
            <summary>The game's own definition</summary>
            <pre>{JSON.stringify(card.content, null, 2)}</pre>
          </details>
        )}
      </div>
    </>
  );
}
