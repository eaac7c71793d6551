import { useMutation } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '../../api/use-action.ts';
import { useIdempotency } from '../../api/use-idempotency.ts';
import { Button } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { toast } from '../../components/toasts.tsx';
import { useDraft } from '../../state/use-draft.ts';
import { BLANK_FORM, formOf, inputOf } from './card-form.ts';
import { DiscardButton, Editor } from './editor.tsx';
import { CreateCardDocument, type EditableCardFragment } from './operations.generated.ts';

export function NewCard({ original }: { original?: EditableCardFragment }): ReactNode {
  const name = original ? `copy of card ${original.id}` : 'new card';
  const draft = useDraft(name, original ? formOf(original) : BLANK_FORM);
  const [create] = useMutation(CreateCardDocument);
  const sendOnce = useIdempotency(name);
  const navigate = useNavigate();

  const save = useAction(async () => {
    const { data } = await sendOnce(inputOf(draft.value), (input) => create({ variables: { input } }));
    toast('The card is saved as a draft.');
    await navigate(`/cards/${data?.createCard?.card.id}`, { replace: true });
    draft.discard();
  });

  return (
    <Page
      title="New card"
      lead="It stays a draft that you can change, until it goes into an encounter or before the council."
    >
      <Editor
        id={original?.id ?? 0}
        form={draft.value}
        onChange={(changes) => draft.set((form) => ({ ...form, ...changes }))}
        save={save}
        buttons={
          <>
            {draft.changed && <DiscardButton onConfirm={draft.discard} />}
            <Button type="submit" variant="primary" pending={save.pending}>
              Create the card
            </Button>
          </>
        }
      />
    </Page>
  );
}
