import { BadgeQuestionMark, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { FilterSelect, SearchBox } from '../../components/filters.tsx';
import { useViewer } from '../../session/viewer.ts';
import { useUrlState } from '../../state/use-url-state.ts';
import { ADVENTURE_ORDERS, ENCOUNTER_ORDERS } from './search.ts';

export function GalleryFilters({ kind }: { kind: 'encounters' | 'adventures' }): ReactNode {
  const viewer = useViewer();
  const [params, change] = useUrlState();
  const toggle = (name: string): { 'aria-pressed': boolean; onClick: () => void } => ({
    'aria-pressed': params.has(name),
    onClick: () => change({ [name]: params.has(name) ? undefined : '1' }),
  });
  return (
    <search className="filters">
      <SearchBox
        label={`Search ${kind}`}
        value={params.get('q') ?? ''}
        onChange={(q) => change({ q }, { replace: params.has('q') })}
      />
      <Button icon={BadgeQuestionMark} {...toggle('unproven')}>
        Not proven yet
      </Button>
      {viewer && kind === 'encounters' && (
        <Button icon={Swords} {...toggle('unwon')}>
          Not won by me
        </Button>
      )}
      <FilterSelect
        label="Order"
        options={kind === 'encounters' ? ENCOUNTER_ORDERS : ADVENTURE_ORDERS}
        value={params.get('order') ?? ''}
        onChange={(order) => change({ order })}
      />
    </search>
  );
}
