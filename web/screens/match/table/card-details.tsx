import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CardFace } from '../../../components/card-face.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { StateBadges } from './badges.tsx';
import { cardBadges } from './state-badges.ts';
import { isCopy, type TableCard, type TableState, valueWhenUsed } from './table-state.ts';
import { placeName, STEP_CAUSES } from './terms.ts';
import './details.css';

interface Props {
  table: TableState;
  card: TableCard;
  onClose: () => void;
}

/** One card at full size, with how it came to its value. */
export function CardDetails({ table, card, onClose }: Props): ReactNode {
  const { printedCard, effectiveCard } = card;
  const badges = cardBadges(card.state);
  return (
    <Dialog title={printedCard.name} onClose={onClose}>
      <div className="instance-details">
        <CardFace card={printedCard} value={card.value} large />
        <div className="stack">
          <p className="eyebrow">{placeName(card)}</p>
          {isCopy(card) && (
            <div>
              Copies <Link to={`/cards/${effectiveCard.id}`}>{effectiveCard.name}</Link>
              <p className="soft small prose">{effectiveCard.text}</p>
            </div>
          )}
          <Steps card={card} />
          {remarksOn(card, valueWhenUsed(table, card)).map((remark) => (
            <p key={remark} className="soft small">
              {remark}
            </p>
          ))}
          {badges.length > 0 && (
            <div className="row">
              <StateBadges badges={badges} />
            </div>
          )}
          <Link to={`/cards/${printedCard.id}`}>Open the card's page</Link>
        </div>
      </div>
    </Dialog>
  );
}

function Steps({ card }: { card: TableCard }): ReactNode {
  return (
    <ol className="value-steps" aria-label="Steps to its value">
      <li>
        Printed <b>{card.printedCard.value}</b>
      </li>
      {card.modification?.steps.map(({ cause, value }, index) => (
        <li key={index}>
          {STEP_CAUSES[cause]} <b>{value}</b>
        </li>
      ))}
    </ol>
  );
}

function remarksOn({ value, modification, revealedTo }: TableCard, whenUsed: number): string[] {
  return [
    whenUsed !== value && `This turn's effects would make it worth ${whenUsed} when it is used.`,
    modification?.passiveUsed && 'Its passive has been used.',
    modification?.goodOldTimesPassiveUsed && 'Its Good Old Times passive has been used.',
    modification?.expiresOnResolve && 'It keeps this modification until it resolves.',
    revealedTo !== 'NOBODY' && `It is revealed to ${revealedTo === 'PLAYER' ? 'the player' : 'everyone'}.`,
  ].filter((remark) => typeof remark === 'string');
}
