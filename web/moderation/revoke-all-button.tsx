import { useMutation } from '@apollo/client/react';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../components/confirm.tsx';
import { toast } from '../components/toasts.tsx';
import { endToken, session } from '../session/session.ts';
import { useViewer } from '../session/viewer.ts';
import { RevokeAllTokensDocument } from './operations.generated.ts';

export function RevokeAllButton({ address }: { address: string }): ReactNode {
  const isMe = useViewer()?.address === address;
  const [revokeAll] = useMutation(RevokeAllTokensDocument);

  async function onConfirm(): Promise<void> {
    await revokeAll({ variables: { input: { user: address } } });
    toast('All tokens are revoked.');
    if (isMe) endToken(session.get().token);
  }

  return (
    <ConfirmButton
      label="Revoke all tokens"
      icon={KeyRound}
      title="Revoke all tokens?"
      confirm="Revoke all"
      danger
      onConfirm={onConfirm}
    >
      <p>
        Every browser and script of this account is signed out{isMe && ', this one too'}. Without a wallet, it then
        takes an admin to get back in.
      </p>
    </ConfirmButton>
  );
}
