// The tabs with what a user has designed and bought.
import type { ReactNode } from 'react';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { CardLink } from '../../components/card-link.tsx';
import { Badge } from '../../components/notice.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { AdventureTiles, EncounterTiles } from '../../components/tiles.tsx';
import { useViewerVariables } from '../../session/viewer.ts';
import { count } from '../../text/numbers.ts';
import {
  ProfileAdventuresDocument,
  ProfileCardsDocument,
  ProfileCollectionDocument,
  ProfileEncountersDocument,
} from './operations.generated.ts';

export function Encounters({ address }: { address: string }): ReactNode {
  const list = usePagedQuery(
    ProfileEncountersDocument,
    { address, ...useViewerVariables() },
    (data) => data.user?.ownedEncounters,
  );
  return (
    <PagedList list={list} empty={<Empty title="No encounters yet" />}>
      {(encounters) => <EncounterTiles encounters={encounters} />}
    </PagedList>
  );
}

export function Adventures({ address }: { address: string }): ReactNode {
  const list = usePagedQuery(
    ProfileAdventuresDocument,
    { address, ...useViewerVariables() },
    (data) => data.user?.ownedAdventures,
  );
  return (
    <PagedList list={list} empty={<Empty title="No adventures yet" />}>
      {(adventures) => <AdventureTiles adventures={adventures} />}
    </PagedList>
  );
}

export function DesignedCards({ address }: { address: string }): ReactNode {
  const list = usePagedQuery(ProfileCardsDocument, { address }, (data) => data.user?.designedCards);
  return (
    <PagedList list={list} empty={<Empty title="No cards designed yet" />}>
      {(cards) => (
        <ul className="card-grid">
          {cards.map((card) => (
            <li key={card.id}>
              <CardLink card={card} />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}

export function Collection({ address }: { address: string }): ReactNode {
  const list = usePagedQuery(ProfileCollectionDocument, { address }, (data) => data.user?.collection);
  return (
    <PagedList list={list} empty={<Empty title="No bought cards yet" />}>
      {(holdings) => (
        <ul className="card-grid">
          {holdings.map(({ card, count: copies }) => (
            <li key={card.id}>
              <CardLink card={card} caption={<Badge>{count(copies, 'copy', 'copies')}</Badge>} />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
