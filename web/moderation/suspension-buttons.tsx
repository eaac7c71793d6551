import { Ban, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '../components/confirm.tsx';
import { Checkbox, SelectField } from '../components/fields.tsx';
import { type Duration, DURATIONS, endOf } from '../text/durations.ts';
import { userName } from '../text/names.ts';
import { ReinstateUserDocument, SuspendUserDocument, type UserNameFragment } from './operations.generated.ts';
import { ReasonButton } from './reason-button.tsx';
import { useDecision } from './use-decision.ts';

export function SuspendButton({ user, label = 'Suspend' }: { user: UserNameFragment; label?: string }): ReactNode {
  const suspend = useDecision(SuspendUserDocument);
  const [duration, setDuration] = useState<Duration>('week');
  const [hideAll, setHideAll] = useState(false);
  return (
    <ReasonButton
      label={label}
      icon={Ban}
      title={`Suspend ${userName(user)}?`}
      confirm="Suspend"
      danger
      about={`suspend ${user.address}`}
      hint="They see it."
      onConfirm={(reason) =>
        suspend({ user: user.address, reason, until: endOf(duration), hideAll }, 'The user is suspended.')
      }
    >
      <p>They can still sign in and read, but not design or start a match.</p>
      <SelectField label="Lasts" name="until" options={DURATIONS} value={duration} onChange={setDuration} />
      <Checkbox label="Also hide their alias and their work" checked={hideAll} onChange={setHideAll} />
    </ReasonButton>
  );
}

export function ReinstateButton({ user }: { user: UserNameFragment }): ReactNode {
  const reinstate = useDecision(ReinstateUserDocument);
  const [unhideAll, setUnhideAll] = useState(false);
  return (
    <ConfirmButton
      label="Reinstate"
      icon={Undo2}
      title={`Reinstate ${userName(user)}?`}
      confirm="Reinstate"
      onConfirm={() => reinstate({ user: user.address, unhideAll }, 'The user is reinstated.')}
    >
      <Checkbox label="Also unhide what the suspension hid" checked={unhideAll} onChange={setUnhideAll} />
    </ConfirmButton>
  );
}
