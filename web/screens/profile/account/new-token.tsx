import { useMutation } from '@apollo/client/react';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '../../../components/confirm.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { SelectField, TextField } from '../../../components/fields.tsx';
import { type Duration, DURATIONS, endOf } from '../../../text/durations.ts';
import { CreateTokenDocument } from './operations.generated.ts';

export function NewToken(): ReactNode {
  const [label, setLabel] = useState('');
  const [duration, setDuration] = useState<Duration>('month');
  const [secret, setSecret] = useState<string>();
  const [create] = useMutation(CreateTokenDocument);

  async function onConfirm(): Promise<void> {
    const { data } = await create({
      variables: { input: { label: label.trim() || null, expiresAt: endOf(duration) } },
    });
    setSecret(data?.createToken?.secret);
    setLabel('');
  }

  return (
    <>
      <ConfirmButton label="New token" small icon={Plus} title="New token" confirm="Create" onConfirm={onConfirm}>
        <TextField label="Label" name="label" hint="A reminder of what it is for." value={label} onChange={setLabel} />
        <SelectField
          label="Lasts"
          name="expiresAt"
          hint="It does not outlive the token that you are signed in with."
          options={DURATIONS}
          value={duration}
          onChange={setDuration}
        />
      </ConfirmButton>
      {secret && (
        <Dialog title="Your new token" onClose={() => setSecret(undefined)}>
          <TextField
            label="Secret"
            name="secret"
            hint="Copy it now. It is shown this once."
            readOnly
            value={secret}
            onChange={setSecret}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
