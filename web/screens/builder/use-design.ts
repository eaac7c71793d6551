import { useMemo, useState } from 'react';
import { type Draft, useDraft } from '../../state/use-draft.ts';
import { type Details, initialDetails, type Source } from './details.ts';
import { append, EMPTY_LISTS, type Lists } from './lists.ts';
import type { CardFaceFragment } from './operations.generated.ts';
import { record, redo, startWith, undo } from './undo.ts';

export interface Design {
  /** Names its unsaved work. */
  name: string;
  lists: Lists;
  details: Draft<Details>;
  /** The id of the encounter that it corrects, and the cards whose places that one has paid for. */
  replaces: number | null;
  paidCards: CardFaceFragment[];
  /** One step that can be undone. `words` tell a screen reader of it. */
  change: (next: Lists, words: string) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  lastChange: string;
  /** Back to how it started, which can be undone too. */
  reset: () => void;
  discard: () => void;
}

/** The encounter that is being built. It survives a reload, with its steps to undo, apart for each starting point. */
export function useDesign(source: Source | undefined): Design {
  const name = source ? `encounter ${source.isReplaced ? 'replacing' : 'from'} ${source.encounter.id}` : 'encounter';
  const { drawlist = [], extraCards = [] } = source?.encounter ?? {};
  const initial = useMemo(() => {
    const ids = (cards: { id: number }[]): number[] => cards.map(({ id }) => id);
    return startWith(append(EMPTY_LISTS, { drawlist: ids(drawlist), extraCards: ids(extraCards) }));
  }, [name]);
  const steps = useDraft(`cards of ${name}`, initial);
  const details = useDraft(`details of ${name}`, initialDetails(source));
  const [lastChange, setLastChange] = useState('');

  function take(step: (current: typeof initial) => typeof initial, words: string): void {
    steps.set(step);
    setLastChange(words);
  }
  const change = (next: Lists, words: string): void => take((current) => record(current, next), words);

  return {
    ...{ name, details, change, lastChange },
    lists: steps.value.present,
    replaces: source?.isReplaced ? source.encounter.id : null,
    paidCards: source?.isReplaced ? [...drawlist, ...extraCards] : [],
    undo: steps.value.past.length > 0 ? () => take(undo, 'Undone.') : undefined,
    redo: steps.value.future.length > 0 ? () => take(redo, 'Done again.') : undefined,
    reset: () => change(initial.present, 'The list is back at its start.'),
    discard() {
      steps.discard();
      details.discard();
    },
  };
}
