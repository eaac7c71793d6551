import { useMutation } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Refusal, refusalOf } from '../../api/refusal.ts';
import { useAction } from '../../api/use-action.ts';
import { useIdempotency } from '../../api/use-idempotency.ts';
import { ArtworkField } from '../../components/artwork-field.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Checkbox, TextArea, TextField } from '../../components/fields.tsx';
import { Form } from '../../components/form.tsx';
import { ParametersField } from '../../components/parameters-field.tsx';
import { toast } from '../../components/toasts.tsx';
import { Consequences } from './consequences.tsx';
import { type Details, encounterInput } from './details.ts';
import { PublishEncounterDocument } from './operations.generated.ts';
import type { Verdict } from './use-check.ts';
import type { Design } from './use-design.ts';

interface Props {
  design: Design;
  verdict: Verdict;
  checkAgain: () => void;
  onClose: () => void;
}

export function PublishDialog({ design, verdict, checkAgain, onClose }: Props): ReactNode {
  const details = design.details.value;
  const set = (changes: Partial<Details>): void => design.details.set((earlier) => ({ ...earlier, ...changes }));
  const [send] = useMutation(PublishEncounterDocument);
  const sendOnce = useIdempotency(design.name);
  const navigate = useNavigate();

  function explain(error: unknown): never {
    if (refusalOf(error).code !== 'INVALID_DRAWLIST') throw error;
    checkAgain();
    throw new Refusal('Your cards have changed since the list was checked. Close this to see its problems.');
  }

  const publish = useAction(async () => {
    const wanted = encounterInput(design.lists, details, design.replaces);
    const { data } = await sendOnce(wanted, (input) => send({ variables: { input } })).catch(explain);
    toast('The encounter is published.');
    await navigate(`/encounters/${data?.createEncounter?.encounter.id}`);
    design.discard();
  });

  const buttons = (
    <>
      <Button variant="quiet" onClick={onClose}>
        Back to the list
      </Button>
      <Button type="submit" variant="primary" pending={publish.pending}>
        Publish
      </Button>
    </>
  );
  return (
    <Dialog title="Publish the encounter" onClose={onClose} wide>
      <Form action={publish} buttons={buttons}>
        <div className="publish-columns">
          <Consequences verdict={verdict} isCorrection={design.replaces !== null} />
          <div className="stack">
            <TextField label="Name" name="name" value={details.name} onChange={(name) => set({ name })} />
            <TextArea
              label="Description"
              name="description"
              rows={3}
              value={details.description}
              onChange={(description) => set({ description })}
            />
            <ArtworkField value={details.imageUrl} onChange={(imageUrl) => set({ imageUrl })} />
            <ParametersField value={details.parameters} onChange={(parameters) => set({ parameters })} />
            <Checkbox label="List it in the gallery" checked={details.listed} onChange={(listed) => set({ listed })} />
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
