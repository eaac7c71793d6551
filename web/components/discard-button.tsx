import type { ReactNode } from 'react';
import { ConfirmButton } from './confirm.tsx';

/** Shows while a form holds unsaved work. */
export function DiscardButton({ draft }: { draft: { changed: boolean; discard: () => void } }): ReactNode {
  if (!draft.changed) return null;
  return (
    <ConfirmButton
      label="Discard changes"
      variant="quiet"
      title="Discard your changes?"
      confirm="Discard"
      danger
      onConfirm={draft.discard}
    >
      <p>What you have entered since the last save will be gone.</p>
    </ConfirmButton>
  );
}
