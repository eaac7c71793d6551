import { useApolloClient } from '@apollo/client/react';
import { type ReactNode, useState } from 'react';
import { Refusal } from '../../api/refusal.ts';
import { useAction } from '../../api/use-action.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Checkbox, TextArea } from '../../components/fields.tsx';
import { Form } from '../../components/form.tsx';
import { toast } from '../../components/toasts.tsx';
import { useRules, useSignedInViewer } from '../../session/viewer.ts';
import { useDraft } from '../../state/use-draft.ts';
import { count } from '../../text/numbers.ts';
import { append, EMPTY_LISTS, MAX_ENTRIES } from './lists.ts';
import { lookUpPasted } from './look-up-pasted.ts';
import type { Design } from './use-design.ts';

const MAX_PROBLEMS = 6;
const EXAMPLE = 'Beaver Lodge\n3x Otter\n2 #17\n\nExtra\nRiver Spirit';

interface Props {
  design: Design;
  onPasted: () => void;
  onClose: () => void;
}

export function PasteDialog({ design, onPasted, onClose }: Props): ReactNode {
  const { lists, paidCards, details } = design;
  const text = useDraft(`text pasted into ${design.name}`, '');
  const [keep, setKeep] = useState(false);
  const { address } = useSignedInViewer();
  const lookup = { client: useApolloClient(), address, paidCards, fullLength: useRules().drawlistLength };

  const paste = useAction(async () => {
    const pasted = await lookUpPasted(text.value, lookup);
    if (pasted.problems.length > 0) throw refusalFor(pasted.problems);
    const start = keep ? lists : EMPTY_LISTS;
    for (const name of ['drawlist', 'extraCards'] as const)
      if (start[name].length + pasted[name].length > MAX_ENTRIES[name])
        throw refusalFor(['Together with the cards that are there, this is more than the list holds.']);

    const words = [`Pasted ${count(pasted.drawlist.length + pasted.extraCards.length, 'card')}.`, ...pasted.notes].join(
      ' ',
    );
    design.change(append(start, pasted), '');
    if (pasted.name && !details.value.name) details.set({ ...details.value, name: pasted.name });
    toast(words);
    text.discard();
    onPasted();
    onClose();
  });

  const submit = (
    <Button type="submit" variant="primary" pending={paste.pending}>
      Use this list
    </Button>
  );
  return (
    <Dialog title="Paste a list" onClose={onClose}>
      <Form action={paste} buttons={submit} className="stack paste-form">
        <TextArea
          label="Cards"
          name="pasted"
          hint="One card a line, by its name or #id, with a count if you like. A deck builder's export works too."
          rows={10}
          spellCheck={false}
          placeholder={EXAMPLE}
          value={text.value}
          onChange={text.set}
        />
        {lists.drawlist.length > 0 && (
          <Checkbox label="Add them after the cards that are there" checked={keep} onChange={setKeep} />
        )}
      </Form>
    </Dialog>
  );
}

function refusalFor(problems: string[]): Refusal {
  const more = problems.length > MAX_PROBLEMS ? [`And ${count(problems.length - MAX_PROBLEMS, 'more line')}.`] : [];
  return new Refusal([...problems.slice(0, MAX_PROBLEMS), ...more].join('\n'), { field: 'pasted' });
}
