import type { ApolloClient } from '@apollo/client';
import { type CardFilter, NamedCardsDocument } from './operations.generated.ts';
import { type NamedCard, namesIn, type PastedList, readPastedList } from './pasted-list.ts';

/** Enough to show that a name has too many namesakes to tell. */
const MAX_PAGES = 10;
const MAX_SEARCHES = 3;
const SEARCHED_LETTERS = 4;

interface Lookup {
  client: ApolloClient;
  address: string;
  /** Cards that may be named though the designer holds no copy now. */
  paidCards: NamedCard[];
  fullLength: number;
}

/** Asks for the named cards alone, however many the designer can use. */
export async function lookUpPasted(
  text: string,
  { client, address, paidCards, fullLength }: Lookup,
): Promise<PastedList> {
  async function find(filter: CardFilter, pages: number, after: string | null = null): Promise<NamedCard[]> {
    const variables = { filter: { ...filter, usableBy: address }, after };
    const { data } = await client.query({ query: NamedCardsDocument, variables, fetchPolicy: 'network-only' });
    const { nodes = [], pageInfo } = data?.cards ?? {};
    return pageInfo?.hasNextPage && pages > 1
      ? [...nodes, ...(await find(filter, pages - 1, pageInfo.endCursor))]
      : nodes;
  }

  const names = namesIn(text);
  const named = [...paidCards, ...(names.length > 0 ? await find({ names }, MAX_PAGES) : [])];
  const pasted = readPastedList(text, named, fullLength);
  if (pasted.unknownNames.length === 0) return pasted;

  // Cards with the same first letters may be what was meant.
  const starts = [...new Set(pasted.unknownNames.map((name) => [...name].slice(0, SEARCHED_LETTERS).join('')))];
  const alike = await Promise.all(starts.slice(0, MAX_SEARCHES).map((nameContains) => find({ nameContains }, 1)));
  return readPastedList(text, [...named, ...alike.flat()], fullLength);
}
