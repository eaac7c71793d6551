import { optional } from '../../common/checks.ts';
import { foldText } from '../../common/fold-text.ts';
import { quote } from '../../common/text.ts';
import { cachedCollection } from '../../db/cache/collection.ts';
import { collection } from '../../db/database.ts';
import { type LongText, shortOrSize } from '../../db/reading/long-text.ts';
import type { CardStatus, Omit } from '../../generated/schema.ts';
import { type CachedHideable, type Hideable, HIDING_PROJECTION } from '../users/hideable.ts';
import type { Printed } from './printed.ts';

/** A card as the database has it. */
export interface CardDocument extends Printed, Hideable {
  _id: number;
  owner: string;
  key?: string | null;
  status: CardStatus;
  /** Whether the status is `DRAFT`. Every list's index has it before its order, so a page never walks past drafts. */
  draft: boolean;
  /** For each revision after the first, the number of the patch that made it. These three come with the first patch. */
  patches?: number[];
  /** Of its newest revision. */
  note?: string | null;
  revisedAt?: Date;
  foldedName: string;
  foldedText: string | null;
  foldedClasses: string[];
  createdAt: Date;
}

type FoldedField = 'foldedName' | 'foldedText' | 'foldedClasses';
type LongField = 'text' | 'imageUrl' | 'content' | 'parameters' | 'note';

/** What one revision of a card has, with long text left in the database. */
export type CachedPrinted = Omit<Printed, Exclude<LongField, 'note'> | 'classes'> &
  Record<LongField, LongText> & { classes: LongText<string[]>; revisedAt?: Date };

export const PRINTED_PROJECTION = {
  name: 1,
  type: 1,
  value: 1,
  cost: 1,
  stats: 1,
  rarity: 1,
  traits: 1,
  revisedAt: 1,
  classes: shortOrSize('classes'),
  imageUrl: shortOrSize('imageUrl'),
  text: shortOrSize('text'),
  content: shortOrSize('content'),
  parameters: shortOrSize('parameters'),
  note: shortOrSize('note'),
} as const;

/** A card as resolvers get it: without the fields for searching, and with long text left in the database. */
export type CachedCard = CachedHideable<Omit<CardDocument, keyof CachedPrinted | FoldedField | 'draft'>> &
  CachedPrinted;

export const cards = collection<CardDocument>('cards');

export const BY_DESIGNER = { owner: 1, hidden: 1, draft: 1, _id: 1 };

export const cachedCards = cachedCollection<CachedCard>('cards', {
  share: 120,
  sharedFields: ['owner', 'status', 'type', 'rarity', 'classes', 'traits'],
  projection: {
    owner: 1,
    status: 1,
    key: 1,
    patches: 1,
    createdAt: 1,
    ...PRINTED_PROJECTION,
    ...HIDING_PROJECTION,
  },
});

export type CardSummary = Pick<
  CardDocument,
  '_id' | 'owner' | 'status' | 'name' | 'type' | 'value' | 'cost' | 'stats' | 'hidden'
>;

/** Designers use cards of their own with these statuses as often as they like. Any other costs a bought copy each time. */
export const FREE_STATUSES: readonly CardStatus[] = ['DRAFT', 'PERMANENT', 'ADVENTURE_ITEM'];

export function isFreeFor(user: string, { owner, status }: Pick<CardDocument, 'owner' | 'status'>): boolean {
  return owner === user && FREE_STATUSES.includes(status);
}

export const STATUS_WORDS: Record<CardStatus, string> = {
  DRAFT: 'a draft',
  TRIAL: 'on trial',
  PERMANENT: 'permanent',
  SUSPENDED: 'suspended',
  BANNED: 'banned',
  ADVENTURE_ITEM: 'an adventure item',
};

export const HIDDEN_CARD_NAME = 'Hidden card';

/** What a purge leaves of a revision's text. It reads like the mask. */
export const PURGED_REVISION = {
  name: HIDDEN_CARD_NAME,
  text: null,
  imageUrl: null,
  content: null,
  classes: [],
  stats: null,
  parameters: null,
  note: null,
};

/** What a card is found and ordered by. For a hidden one that is its masked values. */
export function foldedFieldsOfCard(
  card: Pick<CardDocument, 'name' | 'text' | 'classes' | 'hidden'>,
): Pick<CardDocument, FoldedField> {
  const { name, text, classes } = card.hidden ? { name: HIDDEN_CARD_NAME, text: null, classes: [] } : card;
  return { foldedName: foldText(name), foldedText: optional(text, foldText), foldedClasses: classes.map(foldText) };
}

/** How a message names a card. It may go to anyone, so it has the mask. */
export function cardLabel({ _id, name, hidden }: Pick<CardDocument, '_id' | 'name' | 'hidden'>): string {
  return `Card ${_id} ${quote(hidden ? HIDDEN_CARD_NAME : name)}`;
}
