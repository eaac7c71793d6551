import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { TableState } from './table-state.ts';

const TIMING = { duration: 240, easing: 'ease-out' };

interface Point {
  x: number;
  y: number;
}

/** Slides each card from where it lay before, and fades in those that were not in sight. */
export function useCardMoves(mat: RefObject<HTMLElement | null>, table: TableState): void {
  const before = useRef<Map<string | undefined, Point>>(undefined);

  useLayoutEffect(() => {
    if (!mat.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const cards = [...mat.current.querySelectorAll<HTMLElement>('[data-instance]')];
    for (const card of cards) for (const animation of card.getAnimations()) animation.finish();
    const corner = mat.current.getBoundingClientRect();
    const placed = cards.map((card) => {
      const { x, y } = card.getBoundingClientRect();
      return { card, now: { x: x - corner.x, y: y - corner.y } };
    });

    if (before.current) for (const { card, now } of placed) slide(card, before.current.get(card.dataset.instance), now);
    before.current = new Map(placed.map(({ card, now }) => [card.dataset.instance, now]));
  }, [table]);
}

function slide(card: HTMLElement, from: Point | undefined, to: Point): void {
  if (!from) card.animate({ opacity: [0, 1], scale: [0.8, 1] }, TIMING);
  else if (from.x !== to.x || from.y !== to.y)
    card.animate({ transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, 'none'] }, TIMING);
}
