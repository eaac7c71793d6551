import type { ReactNode } from 'react';
import { GOAL, LAST_TURN, type Position } from '../rules/position.ts';

export function Race({ match: { state, turn } }: { match: Position }): ReactNode {
  return (
    <section className="cairns-race" aria-label="The race" aria-live="polite">
      <Lane name="You" stacks={state.player.stacks} isPlayer />
      <Lane name="Encounter" stacks={state.encounter.stacks} />
      <p className="soft">
        Turn {Math.min(turn, LAST_TURN)} of {LAST_TURN}
      </p>
    </section>
  );
}

function Lane({ name, stacks, isPlayer }: { name: string; stacks: number; isPlayer?: boolean }): ReactNode {
  return (
    <div className="cairns-lane" data-player={isPlayer} role="img" aria-label={`${name}: ${stacks} of ${GOAL} stacks`}>
      <span>{name}</span>
      {Array.from({ length: GOAL }, (_, index) => (
        <b key={index} data-built={index < stacks || undefined} data-next={index === stacks || undefined}>
          {index + 1}
        </b>
      ))}
    </div>
  );
}
