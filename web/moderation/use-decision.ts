import type { ApolloCache, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { toast } from '../components/toasts.tsx';

/** A mutation of a moderator's. It may change any list, so all that the screen shows is read again afterwards. */
export function useDecision<Input>(
  mutation: TypedDocumentNode<unknown, { input: Input }>,
): (input: Input, done: string) => Promise<void> {
  const client = useApolloClient();
  return async (input, done) => {
    await client.mutate({ mutation, variables: { input }, update: forgetLists, refetchQueries: 'active' });
    toast(done);
  };
}

/** Otherwise Back would show them as they were before the decision. */
function forgetLists(cache: ApolloCache): void {
  for (const fieldName of ['cases', 'auditLog', 'users', 'cards', 'encounters', 'adventures'])
    cache.evict({ fieldName, broadcast: false });
}
