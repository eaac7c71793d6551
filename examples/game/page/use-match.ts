// The page learns of the match from the API alone, and so sees just what its player may.
import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import { useEffect, useState } from 'react';
import { TableCardFragmentDoc } from '../../../web/screens/match/operations.generated.ts';
import type { TableCard } from '../../../web/screens/match/table/table-state.ts';
import type { Card, Position } from '../rules/position.ts';
import { useSession } from './session.ts';

export type ShownCard = TableCard & Card;

export interface WatchedMatch extends Position {
  id: string;
  status: string;
  version: number;
  score: number | null;
  cards: ShownCard[];
  deckCount: number;
  user: { address: string; alias: string | null };
  encounter: { id: number; name: string | null };
  chapter: { number: number; story: string | null } | null;
}

const QUERY = `subscription Game($id: ID!) {
  matchChanged(id: $id) {
    id status version turn score state effects { kind }
    user { address alias }
    encounter { id name }
    chapter { number story }
    deckCount: cardCount(side: PLAYER, zone: DECK)
    cards { ...TableCard valueIfUsed effectiveCard { effect: parameter(key: "effect") } }
  }
} ${print(TableCardFragmentDoc)}`;

const BAD_TOKEN = 4403;

export function useMatch(id: string): { match?: WatchedMatch; error?: string } {
  const { apiUrl, token, signOut } = useSession();
  const [watched, setWatched] = useState<{ match?: WatchedMatch; error?: string }>({});

  useEffect(() => {
    const isBadToken = (event: unknown): boolean => event instanceof CloseEvent && event.code === BAD_TOKEN;
    const client = createClient({
      url: apiUrl.href.replace(/^http/, 'ws'),
      connectionParams: { authorization: `Bearer ${token}` },
      retryAttempts: Infinity,
      retryWait: () => new Promise((resolve) => setTimeout(resolve, 1000)),
      shouldRetry: (event) => !isBadToken(event),
    });
    return client.subscribe<{ matchChanged: WatchedMatch }>(
      { query: QUERY, variables: { id } },
      {
        next: ({ data, errors }) => setWatched(data ? { match: data.matchChanged } : { error: errors?.[0]?.message }),
        error: (error) => (isBadToken(error) ? signOut() : setWatched({ error: (error as Error[])[0]?.message })),
        complete: () => undefined,
      },
    );
  }, [id, token]);

  return watched;
}
