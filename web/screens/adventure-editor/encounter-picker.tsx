import { type ReactNode, useState } from 'react';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { Button, LinkButton } from '../../components/button.tsx';
import { EncounterCover } from '../../components/covers.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/filters.tsx';
import { Badge } from '../../components/notice.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Empty } from '../../components/states.tsx';
import { useSignedInViewer } from '../../session/viewer.ts';
import { encounterName } from '../../text/names.ts';
import { ChapterChoicesDocument, type EncounterPictureFragment } from './operations.generated.ts';

interface Props {
  onPick: (encounter: EncounterPictureFragment) => void;
  onClose: () => void;
}

export function EncounterPicker({ onPick, onClose }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const filter = { owner: useSignedInViewer().address, nameContains: search.trim() || undefined };
  const list = usePagedQuery(ChapterChoicesDocument, { filter }, (data) => data.encounters);
  const empty = (
    <Empty title={search ? 'No encounter of yours matches' : 'You have no encounters yet'}>
      <LinkButton to="/builder">Build one</LinkButton>
    </Empty>
  );

  function pick(encounter: EncounterPictureFragment): void {
    onPick(encounter);
    onClose();
  }

  return (
    <Dialog title="Add a chapter" onClose={onClose}>
      <div className="stack">
        <div className="filters">
          <SearchBox label="Search my encounters" value={search} onChange={setSearch} />
        </div>
        <PagedList list={list} empty={empty}>
          {(encounters) => (
            <ul className="rows">
              {encounters.map((encounter) => (
                <li key={encounter.id}>
                  <span className="thumbnail">
                    <EncounterCover encounter={encounter} />
                  </span>
                  <strong className="grow truncate">{encounterName(encounter)}</strong>
                  {encounter.replacedBy ? (
                    <Badge>Replaced</Badge>
                  ) : (
                    <Button small aria-label={`Add ${encounterName(encounter)}`} onClick={() => pick(encounter)}>
                      Add
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      </div>
    </Dialog>
  );
}
