import { Hammer, Map } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { LinkButton } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { oneOf } from '../../state/url-values.ts';
import { GalleryFilters } from './filters.tsx';
import { AdventureList, EncounterList } from './lists.tsx';
import { LiveMatches } from './live-matches.tsx';

const TABS = { encounters: 'Encounters', adventures: 'Adventures' };

export function Component(): ReactNode {
  const [params] = useSearchParams();
  const tab = oneOf(params.get('tab'), TABS) ?? 'encounters';
  return (
    <Page
      title="Gallery"
      lead="Fights and adventures that players have designed. Be the first to win one, and you prove it."
      actions={
        <>
          <LinkButton to="/adventures/new" icon={Map}>
            New adventure
          </LinkButton>
          <LinkButton to="/builder" variant="primary" icon={Hammer}>
            New encounter
          </LinkButton>
        </>
      }
    >
      <LiveMatches />
      <div className="stack">
        <Tabs label="Gallery" tabs={TABS} current={tab} />
        <GalleryFilters kind={tab} />
        {tab === 'encounters' ? <EncounterList /> : <AdventureList />}
      </div>
    </Page>
  );
}
