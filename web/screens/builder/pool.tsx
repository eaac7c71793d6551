import { Plus, SearchX } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { classNames, LinkButton } from '../../components/button.tsx';
import { CardFace } from '../../components/card-face.tsx';
import { FilterSelect, SearchBox } from '../../components/filters.tsx';
import { Notice } from '../../components/notice.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { useSignedInViewer } from '../../session/viewer.ts';
import { useUrlState } from '../../state/use-url-state.ts';
import { CARD_TRAITS, CARD_TYPES } from '../../text/card-terms.ts';
import { formatNumber } from '../../text/numbers.ts';
import { cardSearch, ORDERS } from '../cards/search.ts';
import { copiesLeft } from './copies.ts';
import { copiesOf } from './lists.ts';
import { type BuilderCardFragment, UsableCardsDocument } from './operations.generated.ts';
import type { Design } from './use-design.ts';
import './pool.css';

/** Every change of the list renders the pool, and leaves its faces as they are. */
const Face = memo(CardFace);

interface Props {
  design: Design;
  isForExtraCards: boolean;
  onAdd: (card: BuilderCardFragment) => void;
}

/** The cards that the designer can use, a page at a time. Pressing one adds it. */
export function Pool({ design: { lists, paidCards }, isForExtraCards, onAdd }: Props): ReactNode {
  const me = useSignedInViewer().address;
  const [params, change] = useUrlState();
  const search = cardSearch(params, me);
  const variables = { ...search, me, filter: { ...search.filter, usableBy: me } };
  const list = usePagedQuery(UsableCardsDocument, variables, (data) => data.cards);
  const designer = { address: me, paidIds: paidCards.map(({ id }) => id) };
  const isFiltered = Object.values(search.filter).some(Boolean);
  const bind = (name: string): { value: string; onChange: (value: string) => void } => ({
    value: params.get(name) ?? '',
    onChange: (value) => change({ [name]: value }, { replace: true }),
  });

  return (
    <section className="builder-pool stack" aria-label="Your cards">
      <search className="filters">
        <SearchBox label="Search your cards" {...bind('q')} />
        <FilterSelect label="Type" any="Any type" options={CARD_TYPES} {...bind('type')} />
        <FilterSelect label="Trait" any="Any trait" options={CARD_TRAITS} {...bind('trait')} />
        <FilterSelect label="Order" options={ORDERS} {...bind('order')} />
      </search>
      {isForExtraCards && <Notice>What you pick now becomes an extra card.</Notice>}
      <PagedList list={list} empty={<NoCards isFiltered={isFiltered} />}>
        {(cards) => (
          <ListBox className="pool-cards" aria-label="Cards to add" layout="grid">
            {cards.map((card) => (
              <ListBoxItem key={card.id} id={card.id} textValue={card.name} onAction={() => onAdd(card)}>
                <Face card={card} />
                <Copies used={copiesOf(lists, card.id)} left={copiesLeft(card, lists, designer)} />
              </ListBoxItem>
            ))}
          </ListBox>
        )}
      </PagedList>
    </section>
  );
}

function Copies({ used, left }: { used: number; left: number }): ReactNode {
  return (
    <span className="pool-copies">
      <span className={classNames(left === 0 && 'none-left')}>
        {left === Infinity ? 'Any number' : left === 0 ? 'None left' : `${formatNumber(left)} left`}
      </span>{' '}
      {used > 0 && <b>{used} in the list</b>}
    </span>
  );
}

function NoCards({ isFiltered }: { isFiltered: boolean }): ReactNode {
  return (
    <Empty icon={SearchX} title={isFiltered ? 'None of your cards matches' : 'You have no cards yet'}>
      <p>A drawlist takes the cards that you designed, and the copies that you have bought.</p>
      <LinkButton to="/cards/new" icon={Plus}>
        Design a card
      </LinkButton>
    </Empty>
  );
}
