import { CircleOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasRole, useViewer } from '../session/viewer.ts';
import { type MatchStatus, VoidMatchDocument } from './operations.generated.ts';
import { ReasonButton } from './reason-button.tsx';
import { useDecision } from './use-decision.ts';

/** Shows to admins, for a match that was won or lost. */
export function VoidButton({ match: { id, status } }: { match: { id: string; status: MatchStatus } }): ReactNode {
  const voidMatch = useDecision(VoidMatchDocument);
  if (!hasRole(useViewer(), 'ADMIN') || (status !== 'WON' && status !== 'LOST')) return null;
  return (
    <ReasonButton
      label="Void the result"
      small
      icon={CircleOff}
      title="Void this result?"
      confirm="Void"
      danger
      about={`void ${id}`}
      hint="It goes into the audit log."
      onConfirm={(reason) => voidMatch({ matchId: id, reason }, 'The result is voided.')}
    >
      <p>
        It leaves the stats, records and standings, and no longer proves anything. A voided win voids its run too. This
        cannot be undone.
      </p>
    </ReasonButton>
  );
}
