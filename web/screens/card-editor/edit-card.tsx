import { useMutation } from '@apollo/client/react';
import { CopyPlus, Lock, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '../../api/use-action.ts';
import { Button, LinkButton } from '../../components/button.tsx';
import { ConfirmButton } from '../../components/confirm.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { toast } from '../../components/toasts.tsx';
import { useSignedInViewer } from '../../session/viewer.ts';
import { useDraft } from '../../state/use-draft.ts';
import { type CardForm, changesOf, formOf } from './card-form.ts';
import { DiscardButton, Editor } from './editor.tsx';
import { DeleteCardDocument, type EditableCardFragment, EditCardDocument } from './operations.generated.ts';
import { whyLocked } from './why-locked.ts';

export function EditCard({ card }: { card: EditableCardFragment }): ReactNode {
  const { id } = card;
  const locked = whyLocked(card, useSignedInViewer().address);
  const touched = useDraft<Partial<CardForm>>(`card ${id}`, {});
  const [edit] = useMutation(EditCardDocument);
  const navigate = useNavigate();

  const save = useAction(async () => {
    await edit({ variables: { input: { id, ...changesOf(card, touched.value) } } });
    touched.discard();
    toast('The card is saved.');
    await navigate(`/cards/${id}`);
  });

  const copy = (
    <LinkButton to={`/cards/new?from=${id}`} icon={CopyPlus}>
      Copy to a new draft
    </LinkButton>
  );
  const buttons = (
    <>
      <DeleteButton card={card} onDeleted={touched.discard} />
      <span className="grow" />
      {touched.changed && <DiscardButton onConfirm={touched.discard} />}
      <Button type="submit" variant="primary" pending={save.pending}>
        Save
      </Button>
    </>
  );
  return (
    <Page title={locked ? card.name : `Edit ${card.name}`} actions={copy}>
      {locked && <Notice icon={Lock}>{locked}</Notice>}
      <Editor
        id={id}
        form={{ ...formOf(card), ...(!locked && touched.value) }}
        onChange={(changes) => touched.set((earlier) => ({ ...earlier, ...changes }))}
        save={save}
        locked={locked !== undefined}
        buttons={!locked && buttons}
      />
    </Page>
  );
}

function DeleteButton({ card, onDeleted }: { card: EditableCardFragment; onDeleted: () => void }): ReactNode {
  const [send, { client }] = useMutation(DeleteCardDocument);
  const navigate = useNavigate();

  async function remove(): Promise<void> {
    await send({ variables: { id: card.id } });
    onDeleted();
    toast('The draft is deleted.');
    await navigate('/cards?whose=mine', { replace: true });
    client.cache.evict({ id: client.cache.identify({ __typename: 'Card', id: card.id }) });
  }

  return (
    <ConfirmButton
      label="Delete"
      icon={Trash2}
      danger
      title="Delete this draft?"
      confirm="Delete the draft"
      onConfirm={remove}
    >
      <p className="prose">
        <b>{card.name}</b> will be gone for good.
      </p>
    </ConfirmButton>
  );
}
