import { Check, Copy, Eye } from 'lucide-react';
import { memo, type ReactNode, use } from 'react';
import { classNames } from '../../../components/button.tsx';
import { CardFace } from '../../../components/card-face.tsx';
import { StateBadges } from './badges.tsx';
import { TableContext } from './context.ts';
import { cardBadges } from './state-badges.ts';
import { isCopy, type TableCard } from './table-state.ts';

/** The rest are in the card's details. */
const BADGES_ON_A_CARD = 2;

/** A step changes few of the cards on the table. */
const Face = memo(CardFace);

export function CardButton({ card }: { card: TableCard }): ReactNode {
  const { highlighted, onCardPress } = use(TableContext);
  const { printedCard, effectiveCard, instanceId, modification } = card;
  return (
    <button
      type="button"
      className={classNames('table-card', highlighted.includes(instanceId) && 'highlighted')}
      data-instance={instanceId}
      title={[printedCard.name, effectiveCard.text].filter(Boolean).join('\n')}
      onClick={() => onCardPress(card)}
    >
      <Face card={printedCard} value={card.value} />
      <span className="table-card-marks">
        {card.revealedTo !== 'NOBODY' && <Eye role="img" aria-label="Revealed" />}
        {(modification?.passiveUsed || modification?.goodOldTimesPassiveUsed) && (
          <Check role="img" aria-label="Passive used" />
        )}
        <StateBadges badges={cardBadges(card.state).slice(0, BADGES_ON_A_CARD)} />
      </span>
      {isCopy(card) && (
        <span className="table-card-copy">
          <Copy role="img" aria-label="Copies" />
          <span className="truncate">{effectiveCard.name}</span>
        </span>
      )}
    </button>
  );
}
