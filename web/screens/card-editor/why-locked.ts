import { userName } from '../../text/names.ts';
import type { CardStatus, EditableCardFragment } from './operations.generated.ts';

const REASONS: Record<CardStatus, string | undefined> = {
  DRAFT: undefined,
  ADVENTURE_ITEM: 'This card is frozen for good: it is in an encounter, and a published fight never changes.',
  TRIAL: 'This card cannot change: it is before the council, which judges it as it is.',
  PERMANENT: 'This card cannot change: the council has accepted it, and players may have bought copies.',
  SUSPENDED: 'This card cannot change: the council has suspended it, and only drafts can be edited.',
  BANNED: 'This card cannot change: the council has banned it, and only drafts can be edited.',
};

/** Undefined if this user may edit the card. */
export function whyLocked({ status, owner }: EditableCardFragment, address: string): string | undefined {
  if (REASONS[status] || owner.address === address) return REASONS[status];
  return `Only its designer, ${userName(owner)}, can change this card.`;
}
