import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { CardArtwork } from '../../components/card-face.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { FilterSelect, SearchBox } from '../../components/filters.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { useSignedInViewer } from '../../session/viewer.ts';
import { encounterName, userName } from '../../text/names.ts';
import { EncountersToStartFromDocument } from './operations.generated.ts';

export function StartFromDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { address } = useSignedInViewer();
  const [words, setWords] = useState('');
  const [whose, setWhose] = useState('');
  const filter = { nameContains: words.trim() || undefined, owner: whose ? address : undefined };
  const list = usePagedQuery(EncountersToStartFromDocument, { filter }, (data) => data.encounters);

  return (
    <Dialog title="Start from an encounter" onClose={onClose}>
      <div className="stack">
        <p className="soft small">It opens as a list of its own. The one that you have now is kept.</p>
        <div className="filters">
          <SearchBox label="Search encounters" value={words} onChange={setWords} />
          <FilterSelect label="Whose" any="Anyone's" options={{ mine: 'Mine' }} value={whose} onChange={setWhose} />
        </div>
        <PagedList list={list} empty={<Empty icon={SearchX} title="No encounter matches" />}>
          {(encounters) => (
            <ul className="rows starting-points">
              {encounters.map((encounter) => (
                <li key={encounter.id}>
                  <CardArtwork card={encounter.headquarter} />
                  <Link className="grow truncate" to={`/builder?from=${encounter.id}`} onClick={onClose}>
                    {encounterName(encounter)}
                  </Link>
                  <span className="soft small truncate">{userName(encounter.owner)}</span>
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      </div>
    </Dialog>
  );
}
