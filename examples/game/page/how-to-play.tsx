import type { ReactNode } from 'react';
import { GOAL, MAX_CARDS_IN_A_STACK } from '../rules/position.ts';

export function HowToPlay(): ReactNode {
  return (
    <p className="cairns-rules">
      <b>Build stacks worth 1, 2, 3 and so on, and reach {GOAL} before the encounter does.</b> A stack is up to{' '}
      {MAX_CARDS_IN_A_STACK} cards from your hand that add up to it. Build as many as you can, then end your turn to
      draw. Press any card to see what it does.
    </p>
  );
}
