import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { AdventureCover } from '../../components/covers.tsx';
import { Facts } from '../../components/figures.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Section } from '../../components/section.tsx';
import { UserLink } from '../../components/user-link.tsx';
import { encounterName } from '../../text/names.ts';
import { count, formatDate } from '../../text/numbers.ts';
import { EncounterAdventuresDocument, type EncounterDetailsFragment } from './operations.generated.ts';

export function About({ encounter }: { encounter: EncounterDetailsFragment }): ReactNode {
  const { provenBy, replaces, stats, parameters } = encounter;
  return (
    <>
      <Section title="About">
        <Facts
          of={[
            ['Published', formatDate(encounter.createdAt)],
            ['Results', `${count(stats.wins, 'win')}, ${count(stats.losses, 'loss', 'losses')}`],
            ['Proven by', provenBy && <UserLink user={provenBy} />],
            ['Corrects', replaces && <Link to={`/encounters/${replaces.id}`}>{encounterName(replaces)}</Link>],
            ...parameters.map(({ key, value }): [string, string] => [key, value]),
          ]}
        />
      </Section>
      <Adventures id={encounter.id} />
    </>
  );
}

function Adventures({ id }: { id: number }): ReactNode {
  const list = usePagedQuery(EncounterAdventuresDocument, { id }, (data) => data.encounter?.adventures);
  return (
    <Section title="In adventures">
      <PagedList list={list} empty={<p className="soft">No adventure has it as a chapter.</p>}>
        {(adventures) => (
          <ul className="rows">
            {adventures.map((adventure) => (
              <li key={adventure.id}>
                <span className="thumbnail">
                  <AdventureCover adventure={adventure} />
                </span>
                <Link to={`/adventures/${adventure.id}`} className="plain-link">
                  {adventure.name}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
