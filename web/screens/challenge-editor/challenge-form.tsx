import type { ComponentProps, ReactNode } from 'react';
import type { Action } from '../../api/use-action.ts';
import { ArtworkField } from '../../components/artwork-field.tsx';
import { Button } from '../../components/button.tsx';
import { DiscardButton } from '../../components/discard-button.tsx';
import { Checkbox, TextArea, TextField } from '../../components/fields.tsx';
import { Form } from '../../components/form.tsx';
import { Section } from '../../components/section.tsx';
import type { Edit } from '../../state/use-draft.ts';
import { formatZoned } from '../../text/challenge-time.ts';
import type { ChallengeDraft } from './challenge-draft.ts';
import { EncounterList } from './encounter-list.tsx';
import { instantOf, ownZone } from './local-time.ts';
import './challenge-editor.css';

type Binding = Pick<ComponentProps<typeof TextField>, 'name' | 'value' | 'onChange'>;

interface Props {
  draft: Omit<Edit<ChallengeDraft>, 'touched'>;
  submit: Action;
  isNew?: boolean;
  /** Only its name, description and artwork can change. */
  hasStarted?: boolean;
}

export function ChallengeForm({ draft, submit, isNew, hasStarted = false }: Props): ReactNode {
  const { value, set } = draft;
  const bound = (name: 'name' | 'description' | 'startsAt' | 'endsAt' | 'tries'): Binding => ({
    name,
    value: value[name],
    onChange: (typed: string) => set({ [name]: typed }),
  });
  const time = { type: 'datetime-local', max: '9999-12-31T00:00', disabled: hasStarted };
  const buttons = (
    <>
      <DiscardButton draft={draft} />
      <Button type="submit" variant="primary" pending={submit.pending}>
        {isNew ? 'Schedule…' : 'Save'}
      </Button>
    </>
  );
  return (
    <Form action={submit} buttons={buttons}>
      <div className="challenge-editor two-columns">
        <Section title="The challenge">
          <TextField label="Name" {...bound('name')} />
          <TextArea label="Description" {...bound('description')} />
          <ArtworkField value={value.imageUrl} onChange={(imageUrl) => set({ imageUrl })} />
        </Section>
        <div className="stack loose">
          <Section title="Time and tries">
            <p className="soft">
              Times are in your own time zone, <b>{ownZone()}</b>. Players see them in theirs.
            </p>
            {isNew && (
              <Checkbox
                label="Start it at once"
                checked={value.startsAtOnce}
                onChange={(startsAtOnce) => set({ startsAtOnce })}
              />
            )}
            <div className="field-row">
              {!value.startsAtOnce && (
                <TextField label="Start" hint={inUtc(value.startsAt)} {...time} {...bound('startsAt')} />
              )}
              <TextField label="End" hint={inUtc(value.endsAt)} {...time} {...bound('endsAt')} />
            </div>
            <TextField
              label="Tries"
              hint="How many of a player's tries at each encounter count. Empty for all."
              inputMode="numeric"
              disabled={hasStarted}
              {...bound('tries')}
            />
          </Section>
          <EncounterList
            encounters={value.encounters}
            fixed={hasStarted}
            onChange={(encounters) => set({ encounters })}
          />
        </div>
      </div>
    </Form>
  );
}

function inUtc(localTime: string): string | undefined {
  const instant = instantOf(localTime);
  return instant && `That is ${formatZoned(instant, 'UTC')}.`;
}
