import { Gavel } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '../components/confirm.tsx';
import { SelectField } from '../components/fields.tsx';
import { hasRole, useViewer } from '../session/viewer.ts';
import { CARD_STATUSES } from '../text/card-terms.ts';
import { type CardFaceFragment, SetCardStatusDocument } from './operations.generated.ts';
import { useDecision } from './use-decision.ts';

const { TRIAL, PERMANENT, SUSPENDED, BANNED } = CARD_STATUSES;
const VERDICTS = { TRIAL, PERMANENT, SUSPENDED, BANNED };

/** Shows to admins, for a card that can have a verdict. */
export function VerdictButton({ card }: { card: CardFaceFragment }): ReactNode {
  const setCardStatus = useDecision(SetCardStatusDocument);
  const [status, setStatus] = useState<keyof typeof VERDICTS>('PERMANENT');
  if (!hasRole(useViewer(), 'ADMIN') || card.status === 'ADVENTURE_ITEM') return null;
  return (
    <ConfirmButton
      label="Give a verdict"
      icon={Gavel}
      title={`Verdict on ${card.name}`}
      confirm="Record the verdict"
      onConfirm={() => setCardStatus({ id: card.id, status }, 'The verdict is recorded.')}
    >
      {card.status === 'DRAFT' && <p>It is still a draft. After any verdict, its designer can never edit it again.</p>}
      <SelectField label="Verdict" name="status" options={VERDICTS} value={status} onChange={setStatus} />
    </ConfirmButton>
  );
}
