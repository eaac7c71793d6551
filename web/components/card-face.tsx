import type { ReactNode } from 'react';
import type { CardFaceFragment } from '../api/operations.generated.ts';
import { hueOfCard } from '../artwork/hue.ts';
import { CARD_RARITIES, CARD_TRAITS, CARD_TYPES } from '../text/card-terms.ts';
import { Artwork, hueStyle } from './artwork.tsx';
import { classNames } from './button.tsx';
import './card-face.css';

type Pictured = Pick<CardFaceFragment, 'id' | 'type' | 'classes' | 'imageUrl'>;

interface Props {
  card: Omit<CardFaceFragment, 'status'>;
  /** Its value in a match. If that is not the printed one, both show. */
  value?: number;
  /** It is shown larger than a tile. */
  large?: boolean;
}

export function CardArtwork({ card, large }: { card: Pictured; large?: boolean }): ReactNode {
  return <Artwork imageUrl={card.imageUrl} seed={card.id} hue={hueOfCard(card)} type={card.type} large={large} />;
}

/** As wide as its parent. Below 8.5rem it leaves out the type line and the text. */
export function CardFace({ card, value = card.value, large }: Props): ReactNode {
  return (
    <span className="card-face" style={hueStyle(hueOfCard(card))}>
      <span className="card-frame">
        <span className="card-name">
          <span>{card.name}</span>
        </span>
        <span className="card-cost">
          <span className="visually-hidden">Cost </span>
          {card.cost}
        </span>
        <span className="card-art">
          <CardArtwork card={card} large={large} />
        </span>
        <span className="card-kind">
          <span className="truncate">{[CARD_TYPES[card.type], ...card.classes].join(' · ')}</span>
          <span
            className="card-rarity"
            data-rarity={card.rarity}
            role="img"
            aria-label={CARD_RARITIES[card.rarity]}
            title={CARD_RARITIES[card.rarity]}
          />
        </span>
        <span className="card-text">
          <span>
            {card.traits.length > 0 && <b>{card.traits.map((trait) => CARD_TRAITS[trait]).join(', ')}. </b>}
            {card.text}
          </span>
        </span>
        <span className={classNames('card-value', value > card.value && 'raised', value < card.value && 'lowered')}>
          {value !== card.value && (
            <s>
              <span className="visually-hidden">Printed value </span>
              {card.value}
            </s>
          )}
          <span className="visually-hidden"> Value </span>
          {value}
        </span>
      </span>
    </span>
  );
}

export function CardBack(): ReactNode {
  return (
    <span className="card-face" role="img" aria-label="A hidden card">
      <span className="card-back" />
    </span>
  );
}
