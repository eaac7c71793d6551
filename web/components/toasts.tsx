import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Store, useStore } from '../state/store.ts';

const SHOWN_MS = 4000;
const message = new Store<string | undefined>(undefined);
let timer: number | undefined;

/** Says for a moment that something has worked. */
export function toast(text: string): void {
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(undefined), SHOWN_MS);
}

export function Toasts(): ReactNode {
  const text = useStore(message);
  return (
    <div className="toasts" role="status">
      {text && (
        <p>
          <CircleCheck />
          {text}
        </p>
      )}
    </div>
  );
}
