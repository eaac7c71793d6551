import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { useFreshQuery } from '../../api/use-fresh-query.ts';
import { Loaded, NotFound } from '../../components/states.tsx';
import { idFrom } from '../../state/url-values.ts';
import { EditCard } from './edit-card.tsx';
import { NewCard } from './new-card.tsx';
import { CardToEditDocument, type EditableCardFragment } from './operations.generated.ts';

/** `/cards/ID/edit`, `/cards/new`, and `/cards/new?from=ID` for a copy. */
export function Component(): ReactNode {
  const { id } = useParams();
  const from = useSearchParams()[0].get('from');
  if (id !== undefined) return <WithCard id={idFrom(id)}>{(card) => <EditCard card={card} />}</WithCard>;
  return from === null ? <NewCard /> : <WithCard id={idFrom(from)}>{(card) => <NewCard original={card} />}</WithCard>;
}

function WithCard({ id, children }: { id: number; children: (card: EditableCardFragment) => ReactNode }): ReactNode {
  const answer = useFreshQuery(CardToEditDocument, { id });
  return <Loaded answer={answer}>{({ card }) => (card ? children(card) : <NotFound what="card" />)}</Loaded>;
}
