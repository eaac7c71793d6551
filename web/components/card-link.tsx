import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CardFaceFragment, CardStatus } from '../api/operations.generated.ts';
import { CARD_STATUSES } from '../text/card-terms.ts';
import { CardFace } from './card-face.tsx';
import { Badge, type Tone } from './notice.tsx';
import './card-link.css';

const TONES: Partial<Record<CardStatus, Tone>> = {
  PERMANENT: 'good',
  TRIAL: 'info',
  SUSPENDED: 'accent',
  BANNED: 'bad',
};

export function StatusBadge({ status }: { status: CardStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{CARD_STATUSES[status]}</Badge>;
}

/** A card's face that leads to its page. The caption is its status, unless another is given. */
export function CardLink({ card, caption }: { card: CardFaceFragment; caption?: ReactNode }): ReactNode {
  return (
    <Link to={`/cards/${card.id}`} className="card-link">
      <CardFace card={card} />
      {caption ?? <StatusBadge status={card.status} />}
    </Link>
  );
}
