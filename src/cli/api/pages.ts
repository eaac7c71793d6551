import {
  type CardFilter,
  type DesignedCardFragment,
  DesignedCardsDocument,
  HeldCardsDocument,
  type NamedCardFragment,
  NamedCardsDocument,
  type OnwardFragment,
  type OwnEncounterFragment,
  OwnEncountersDocument,
} from '../../generated/operations.ts';
import { withProgress } from '../terminal/progress.ts';
import { ApiError, ask, present, type Server } from './client.ts';

export const PAGE_SIZE = 100;

type ReadPage<Item> = (page: { first: number; after: string | null }) => Promise<{
  nodes: Item[];
  pageInfo: OnwardFragment;
}>;

export function readDesignedCards(server: Server, filter: CardFilter): Promise<DesignedCardFragment[]> {
  return readAll('Cards read', async (page) => (await ask(server, DesignedCardsDocument, { filter, ...page })).cards);
}

export function readOwnCards(server: Server, owner: string): Promise<NamedCardFragment[]> {
  return readAll(
    'Cards read',
    async (page) => (await ask(server, NamedCardsDocument, { filter: { owner }, ...page })).cards,
  );
}

/** The cards that the caller designed or holds copies of, each once. */
export async function readOwnAndHeldCards(server: Server, owner: string): Promise<NamedCardFragment[]> {
  const own = await readOwnCards(server, owner);
  const held = await readAll(
    'Cards read',
    async (page) => present((await ask(server, HeldCardsDocument, page)).viewer).collection,
  );
  return [...own, ...held.map(({ card }) => card).filter((card) => card.owner.address !== owner)];
}

export function readOwnEncounters(server: Server): Promise<OwnEncounterFragment[]> {
  return readAll(
    'Encounters read',
    async (page) => present((await ask(server, OwnEncountersDocument, page)).viewer).ownedEncounters,
  );
}

/** One page of everyone's cards, as the search is costly. */
export async function searchCards(server: Server, nameContains: string): Promise<NamedCardFragment[]> {
  return (await ask(server, NamedCardsDocument, { filter: { nameContains }, first: PAGE_SIZE })).cards.nodes;
}

export function readAll<Item>(label: string, readPage: ReadPage<Item>): Promise<Item[]> {
  return withProgress(label, undefined, async (report) => {
    const items: Item[] = [];
    for await (const page of readPages(readPage)) report(items.push(...page));
    return items;
  });
}

export async function* readPages<Item>(readPage: ReadPage<Item>, first = PAGE_SIZE): AsyncGenerator<Item[], void> {
  let after: string | null = null;
  for (;;) {
    try {
      const { nodes, pageInfo } = await readPage({ first, after });
      yield nodes;
      if (!pageInfo.hasNextPage) return;
      after = pageInfo.endCursor;
    } catch (error) {
      // A hundred very large cards or events are more than one answer may hold.
      if (!(error instanceof ApiError && error.code === 'LIMIT_EXCEEDED' && first > 1)) throw error;
      first = Math.ceil(first / 2);
    }
  }
}
