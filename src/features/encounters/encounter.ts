import { notFound } from '../../common/refusal.ts';
import { quote } from '../../common/text.ts';
import type { SizeLimit } from '../../common/text-size.ts';
import { cachedCollection } from '../../db/cache/collection.ts';
import { collection, type Database } from '../../db/database.ts';
import { type LongText, shortOrSize } from '../../db/reading/long-text.ts';
import type { Counts } from '../../db/writing/deferred-counts.ts';
import type { EncounterInsights, EncounterStats, Omit } from '../../generated/schema.ts';
import { type CachedHideable, type Hideable, HIDING_PROJECTION } from '../users/hideable.ts';

export const ENCOUNTER_SIZE: SizeLimit = { noun: 'encounter', kibibytes: 256 };

/** One bar of its insights, such as `lossesByTurn:3`. */
export type Bar = `${keyof EncounterInsights}:${number}`;

/** An encounter as the database has it. */
export interface EncounterDocument extends Hideable {
  _id: number;
  owner: string;
  /** Card ids in draw order. It never changes. */
  drawlist: [headquarter: number, ...rest: number[]];
  /** Left out when there are none. */
  extraCards?: number[];
  /** JSON text. */
  parameters: string | null;
  name: string | null;
  /** Empty without a name, so that a cursor can page past it, and while it is hidden. */
  foldedName: string;
  imageUrl: string | null;
  description: string | null;
  /** Whether it is in the lists. */
  listed: boolean;
  /** Only if it was created under that rule: whether its owner wants it listed. `listed` then follows from this and `proven`. */
  listWhenProven?: boolean;
  /** Only if it was created while copies were kept: the places that were paid for all the same, by those that it replaced. */
  paidPlaces?: number[];
  replacesId?: number;
  replacedById?: number;
  proven: boolean;
  provenBy: string | null;
  provenAt: Date | null;
  /** The match that proved it. */
  proofId?: string;
  stats: EncounterStats;
  /** It has only the bars that have ever counted a match. */
  insights?: Counts<Bar>;
  /** What the order `DIFFICULTY` goes by. */
  difficultyOrder: number;
  createdAt: Date;
}

type LongField = 'parameters' | 'imageUrl' | 'description';

/** An encounter as resolvers get it: without the fields for searching, and with long text left in the database. */
export type CachedEncounter = CachedHideable<
  Omit<EncounterDocument, LongField | 'foldedName' | 'difficultyOrder' | 'insights'>
> &
  Record<LongField, LongText>;

export const encounters = collection<EncounterDocument>('encounters');

export const cachedEncounters = cachedCollection<CachedEncounter>('encounters', {
  share: 54,
  sharedFields: ['owner', 'provenBy'],
  projection: {
    owner: 1,
    drawlist: 1,
    extraCards: 1,
    name: 1,
    imageUrl: shortOrSize('imageUrl'),
    description: shortOrSize('description'),
    listed: 1,
    listWhenProven: 1,
    paidPlaces: 1,
    replacesId: 1,
    replacedById: 1,
    proven: 1,
    provenBy: 1,
    provenAt: 1,
    proofId: 1,
    stats: 1,
    createdAt: 1,
    parameters: shortOrSize('parameters'),
    ...HIDING_PROJECTION,
  },
});

/** No encounter is ever deleted, so a transaction may rely on this from outside. */
export async function requireEncounter(db: Database, id: number): Promise<CachedEncounter> {
  const encounter = await cachedEncounters.find(db, id);
  if (!encounter) throw notFound('Encounter', id);
  return encounter;
}

/** The places that pay for those of an encounter which replaces it. */
export function paidPlacesOf({
  paidPlaces,
  drawlist,
  extraCards = [],
}: Pick<EncounterDocument, 'paidPlaces' | 'drawlist' | 'extraCards'>): number[] {
  return paidPlaces ?? [...drawlist, ...extraCards];
}

/** How a message names an encounter. It may go to anyone, so it has the mask. */
export function encounterLabel({ _id, name, hidden }: Pick<EncounterDocument, '_id' | 'name' | 'hidden'>): string {
  return name === null || hidden ? `Encounter ${_id}` : `Encounter ${_id} ${quote(name)}`;
}
