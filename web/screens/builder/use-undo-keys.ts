import { useEffect, useEffectEvent } from 'react';
import type { Design } from './use-design.ts';

/** Ctrl or ⌘ with Z, and with Shift+Z or Y, wherever no text is being typed. */
export function useUndoKeys({ undo, redo }: Design): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    if (event.target instanceof Element && event.target.closest('dialog, input, textarea')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  }, []);
}
