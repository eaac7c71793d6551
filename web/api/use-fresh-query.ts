import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';

export interface Answer<Data> {
  /** Undefined until all of it is there. */
  data: Data | undefined;
  error?: unknown;
  refetch: () => Promise<unknown>;
}

/** Shows what the cache has at once, and asks the server all the same. */
export function useFreshQuery<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Answer<Data> {
  const { data, error, refetch } = useQuery<Data, OperationVariables>(document, {
    variables,
    fetchPolicy: 'cache-and-network',
  });
  return { data, error, refetch: () => refetch() };
}
