import { useSubscription } from '@apollo/client/react';
import { useEffect } from 'react';
import { type Answer, useFreshQuery } from '../../api/use-fresh-query.ts';
import { FollowMatchDocument, MatchSummaryDocument, type MatchSummaryQuery } from './operations.generated.ts';

const FOLLOW_AGAIN_MS = 3000;

export type MatchSummary = NonNullable<MatchSummaryQuery['match']>;

/**
 * The match without its table. While it is open, the subscription keeps its version and status current in the cache. It
 * starts with the match as it stands, so nothing is missed over a lost connection.
 */
export function useMatch(id: string): Answer<MatchSummaryQuery> {
  const answer = useFreshQuery(MatchSummaryDocument, { id });
  const { error, restart } = useSubscription(FollowMatchDocument, {
    variables: { id },
    skip: answer.data?.match?.status !== 'OPEN',
  });

  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(restart, FOLLOW_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [error]);

  return answer;
}
