import { useApolloClient } from '@apollo/client/react';
import { type CardFaceFragment, CardFaceFragmentDoc } from './operations.generated.ts';

export type FindCard = (id: number) => CardFaceFragment | null;

/** Finds a card in the cache, where the search, the check and a pasted list have each put theirs. */
export function useKnownCards(): FindCard {
  const { cache } = useApolloClient();
  return (id) => cache.readFragment({ id: cache.identify({ __typename: 'Card', id }), fragment: CardFaceFragmentDoc });
}
