import { InMemoryCache } from '@apollo/client';

const REPLACED = { merge: false };

export function createCache(): InMemoryCache {
  return new InMemoryCache({
    possibleTypes: { Table: ['Match', 'MatchSnapshot'] },
    typePolicies: {
      Rules: { keyFields: [] },
      EncounterStats: { merge: true },
      AdventureStats: { merge: true },
      Match: { fields: { cards: REPLACED, effects: REPLACED } },
    },
  });
}
