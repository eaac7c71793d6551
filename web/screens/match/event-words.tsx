import type { ReactNode } from 'react';
import type { Frame } from './frames.ts';

/** The gameserver's note, and what happened. */
export function EventWords({ frame }: { frame: Frame }): ReactNode {
  return (
    <span className="event-words">
      {frame.note !== null && <q>{frame.note}</q>}
      {frame.sentences.map((parts, line) => (
        <span key={line}>{parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))} </span>
      ))}
    </span>
  );
}
