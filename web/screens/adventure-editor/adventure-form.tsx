import { type ReactNode, useState } from 'react';
import { useAction } from '../../api/use-action.ts';
import { ArtworkField } from '../../components/artwork-field.tsx';
import { Button } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/confirm.tsx';
import { DiscardButton } from '../../components/discard-button.tsx';
import { Checkbox, TextArea, TextField } from '../../components/fields.tsx';
import { Form } from '../../components/form.tsx';
import { Section } from '../../components/section.tsx';
import { useDraft } from '../../state/use-draft.ts';
import { count } from '../../text/numbers.ts';
import { type AdventureDraft, createInputOf, draftOf } from './adventure-draft.ts';
import { ChapterList } from './chapter-list.tsx';
import type { EditedAdventureFragment } from './operations.generated.ts';
import { useSave } from './use-save.ts';
import './adventure-editor.css';

export function AdventureForm({ adventure }: { adventure?: EditedAdventureFragment }): ReactNode {
  const isNew = adventure === undefined;
  const draft = useDraft(`adventure ${adventure?.id ?? 'new'}`, draftOf(adventure));
  const { name, description, imageUrl, lives, listed, chapters } = draft.value;
  const set = (changes: Partial<AdventureDraft>): void => draft.set((current) => ({ ...current, ...changes }));
  const save = useSave(adventure?.id, draft);
  const [asking, setAsking] = useState(false);
  // The question closes before the call, so that a refusal shows beside its field.
  const submit = useAction(async (confirmed?: boolean) => {
    if (confirmed || !isNew) return save();
    createInputOf(draft.value);
    setAsking(true);
  });

  const buttons = (
    <>
      <DiscardButton draft={draft} />
      <Button type="submit" variant="primary" pending={submit.pending}>
        {isNew ? 'Publish' : 'Save'}
      </Button>
    </>
  );
  return (
    <Form action={submit} buttons={buttons}>
      <div className="adventure-editor">
        <Section title="The adventure">
          <TextField label="Name" name="name" value={name} onChange={(name) => set({ name })} />
          <TextArea
            label="Description"
            name="description"
            value={description}
            onChange={(description) => set({ description })}
          />
          <ArtworkField value={imageUrl} onChange={(imageUrl) => set({ imageUrl })} />
          <TextField
            label="Lives"
            name="lives"
            hint="How many losses end a run. Empty for no limit."
            inputMode="numeric"
            disabled={!isNew}
            value={lives}
            onChange={(lives) => set({ lives })}
          />
          <Checkbox label="List it in the gallery" checked={listed} onChange={(listed) => set({ listed })} />
        </Section>
        <ChapterList
          chapters={chapters}
          fixed={!isNew}
          refusal={submit.refusal}
          onChange={(chapters) => set({ chapters })}
        />
      </div>
      {asking && (
        <ConfirmDialog
          title="Publish this adventure?"
          confirm="Publish"
          onConfirm={() => void submit.run(true)}
          onClose={() => setAsking(false)}
        >
          <p>
            It has {count(chapters.length, 'chapter')}. Their encounters, their order and the lives cannot change
            afterwards. The name, the artwork and the stories can.
          </p>
        </ConfirmDialog>
      )}
    </Form>
  );
}
