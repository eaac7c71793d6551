const MAX_STEPS = 100;

export interface Undoable<Value> {
  past: Value[];
  present: Value;
  future: Value[];
}

export function startWith<Value>(present: Value): Undoable<Value> {
  return { past: [], present, future: [] };
}

/** A change that changes nothing is no step. */
export function record<Value>(state: Undoable<Value>, next: Value): Undoable<Value> {
  if (next === state.present) return state;
  return { past: [...state.past, state.present].slice(-MAX_STEPS), present: next, future: [] };
}

export function undo<Value>(state: Undoable<Value>): Undoable<Value> {
  const previous = state.past.at(-1);
  if (previous === undefined) return state;
  return { past: state.past.slice(0, -1), present: previous, future: [state.present, ...state.future] };
}

export function redo<Value>(state: Undoable<Value>): Undoable<Value> {
  const [next, ...future] = state.future;
  return next === undefined ? state : { past: [...state.past, state.present], present: next, future };
}
