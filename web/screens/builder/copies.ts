import { copiesOf, type Lists } from './lists.ts';
import type { BuilderCardFragment, CardStatus } from './operations.generated.ts';

const FREE_STATUSES: CardStatus[] = ['DRAFT', 'PERMANENT', 'ADVENTURE_ITEM'];

export interface Designer {
  address: string;
  /** The places of the encounter that is being corrected. Each pays for one place of the same card. */
  paidIds: number[];
}

/** Infinity for a card that costs its designer no copy. */
export function copiesLeft(card: BuilderCardFragment, lists: Lists, { address, paidIds }: Designer): number {
  if (card.owner.id === address && FREE_STATUSES.includes(card.status)) return Infinity;
  const paid = paidIds.filter((id) => id === card.id).length;
  return Math.max(0, card.copiesHeldBy + paid - copiesOf(lists, card.id));
}
