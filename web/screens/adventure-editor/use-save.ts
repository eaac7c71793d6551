import { useMutation } from '@apollo/client/react';
import { useNavigate } from 'react-router';
import { useIdempotency } from '../../api/use-idempotency.ts';
import { toast } from '../../components/toasts.tsx';
import type { Draft } from '../../state/use-draft.ts';
import { type AdventureDraft, createInputOf, editInputOf } from './adventure-draft.ts';
import { CreateAdventureDocument, EditAdventureDocument } from './operations.generated.ts';

/** Answers a function that edits the adventure, or without an id publishes it, and then shows it. */
export function useSave(id: number | undefined, draft: Draft<AdventureDraft>): () => Promise<void> {
  const navigate = useNavigate();
  const sendOnce = useIdempotency('createAdventure');
  const [create] = useMutation(CreateAdventureDocument);
  const [edit] = useMutation(EditAdventureDocument);

  async function publish(): Promise<number | undefined> {
    const { data } = await sendOnce(createInputOf(draft.value), (input) => create({ variables: { input } }));
    return data?.createAdventure?.adventure.id;
  }

  return async () => {
    if (id !== undefined) await edit({ variables: { input: editInputOf(id, draft.value) } });
    const savedId = id ?? (await publish());
    draft.discard();
    toast(id === undefined ? 'The adventure is published.' : 'The adventure is saved.');
    await navigate(`/adventures/${savedId}`);
  };
}
