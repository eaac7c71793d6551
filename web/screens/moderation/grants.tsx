import { Badge } from '../../components/notice.tsx';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { Button } from '../../components/button.tsx';
import { CardFace } from '../../components/card-face.tsx';
import { SearchBox } from '../../components/filters.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { useDraft } from '../../state/use-draft.ts';
import { type Grant, withCopy } from './grant.ts';
import { GrantForm } from './grant-form.tsx';
import { CardsByStatusDocument } from './operations.generated.ts';

export function Grants(): ReactNode {
  const user = useSearchParams()[0].get('user') ?? '';
  const draft = useDraft<Grant>(`grant ${user}`, { user, lines: [] });
  const [search, setSearch] = useState('');
  const list = usePagedQuery(
    CardsByStatusDocument,
    { filter: { statuses: ['PERMANENT'], nameContains: search.trim() || undefined } },
    (data) => data.cards,
  );
  return (
    <div className="with-sidebar grants">
      <div className="stack">
        <search className="filters">
          <SearchBox label="Search permanent cards" value={search} onChange={setSearch} />
        </search>
        <PagedList list={list} empty={<Empty title="No permanent card matches" />}>
          {(cards) => (
            <ul className="card-grid">
              {cards.map((card) => (
                <li key={card.id} className="stack tight">
                  <CardFace card={card} />
                  <Button
                    icon={Plus}

                    onClick={() => draft.set((grant) => withCopy(grant, card))}
                  >
                    Add a copy<span className="visually-hidden"> of {card.name}</span>{' '}
                    {draft.value.lines.map(
                      ({ id, copies }) =>
                        id === card.id && (
                          <Badge key={id} tone="accent">
                            {copies}
                          </Badge>
                        ),
                    )}
                  </Button>
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      </div>
      <GrantForm draft={draft} />
    </div>
  );
}
