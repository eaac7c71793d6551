import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { CardLink } from '../../components/card-link.tsx';
import { FilterSelect, SearchBox } from '../../components/filters.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { VerdictButton } from '../../moderation/verdict-button.tsx';
import { oneOf } from '../../state/url-values.ts';
import { useUrlState } from '../../state/use-url-state.ts';
import { CARD_STATUSES } from '../../text/card-terms.ts';
import { CardsByStatusDocument } from './operations.generated.ts';

const { ADVENTURE_ITEM, ...JUDGED } = CARD_STATUSES;

export function Verdicts(): ReactNode {
  const [params, change] = useUrlState();
  const status = oneOf(params.get('status'), JUDGED) ?? 'TRIAL';
  const search = params.get('q') ?? '';
  const filter = { statuses: [status], nameContains: search.trim() || undefined };
  const list = usePagedQuery(CardsByStatusDocument, { filter }, (data) => data.cards);
  return (
    <div className="stack">
      <search className="filters">
        <SearchBox label="Search cards" value={search} onChange={(q) => change({ q }, { replace: true })} />
        <FilterSelect label="Status" options={JUDGED} value={status} onChange={(status) => change({ status })} />
      </search>
      <PagedList list={list} empty={<Empty icon={Gavel} title="No card matches" />}>
        {(cards) => (
          <ul className="card-grid">
            {cards.map((card) => (
              <li key={card.id} className="stack tight">
                <CardLink card={card} />
                <VerdictButton card={card} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </div>
  );
}
