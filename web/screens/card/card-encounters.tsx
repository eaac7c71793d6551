import type { ReactNode } from 'react';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { PagedList } from '../../components/paged-list.tsx';
import { Section } from '../../components/section.tsx';
import { Empty } from '../../components/states.tsx';
import { EncounterTiles } from '../../components/tiles.tsx';
import { useViewerVariables } from '../../session/viewer.ts';
import { CardEncountersDocument } from './operations.generated.ts';

export function CardEncounters({ id }: { id: number }): ReactNode {
  const list = usePagedQuery(CardEncountersDocument, { id, ...useViewerVariables() }, (data) => data.card?.encounters);
  return (
    <Section title="Encounters with this card" bare>
      <PagedList list={list} empty={<Empty title="No listed encounter uses it yet" />}>
        {(encounters) => <EncounterTiles encounters={encounters} />}
      </PagedList>
    </Section>
  );
}
