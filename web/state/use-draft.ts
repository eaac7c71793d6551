import { useReducer, useRef } from 'react';
import { useViewer } from '../session/viewer.ts';
import { readStored, writeStored } from './storage.ts';

export interface Draft<Value> {
  value: Value;
  set: (next: Value | ((current: Value) => Value)) => void;
  /** Goes back to the initial value. Call it once the work is saved. */
  discard: () => void;
  /** Whether there is unsaved work. */
  changed: boolean;
}

/** State that survives a reload, kept for each user under a name. Until it is first set, it follows `initial`. */
export function useDraft<Value>(name: string, initial: Value): Draft<Value> {
  const key = `${useViewer()?.address ?? 'guest'} draft ${name}`;
  const [, render] = useReducer((count: number) => count + 1, 0);
  const held = useRef<{ key: string; value: Value | undefined }>(undefined);
  if (held.current?.key !== key) held.current = { key, value: readStored<Value>(key) };
  const draft = held.current;

  function keep(value: Value | undefined): void {
    draft.value = value;
    writeStored(key, value);
    render();
  }

  return {
    value: draft.value ?? initial,
    set: (next) =>
      keep(typeof next === 'function' ? (next as (current: Value) => Value)(draft.value ?? initial) : next),
    discard: () => keep(undefined),
    changed: draft.value !== undefined,
  };
}
