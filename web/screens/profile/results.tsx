// The tabs with what a user has played.
import { Clapperboard, Radio, Swords, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePagedQuery } from '../../api/use-paged-query.ts';
import { LinkButton } from '../../components/button.tsx';
import { EncounterCover } from '../../components/covers.tsx';
import { Badge, type Tone } from '../../components/notice.tsx';
import { PagedList } from '../../components/paged-list.tsx';
import { Rank } from '../../components/rank.tsx';
import { Empty } from '../../components/states.tsx';
import { encounterName, sentenceCase } from '../../text/names.ts';
import { describeRecord, formatDate } from '../../text/numbers.ts';
import {
  type EncounterPictureFragment,
  type MatchStatus,
  ProfileMatchesDocument,
  ProfileRecordsDocument,
} from './operations.generated.ts';

const TONES: Partial<Record<MatchStatus, Tone>> = { OPEN: 'info', WON: 'good', LOST: 'bad' };

export function Records({ address }: { address: string }): ReactNode {
  const list = usePagedQuery(ProfileRecordsDocument, { address }, (data) => data.user?.records);
  return (
    <PagedList list={list} empty={<Empty icon={Trophy} title="No records yet" />}>
      {(records) => (
        <ul className="rows panel">
          {records.map(({ rank, encounter, match }) => (
            <ResultRow key={encounter.id} encounter={encounter} matchId={match.id}>
              <Rank rank={rank} />
              <span>{describeRecord(match)}</span>
            </ResultRow>
          ))}
        </ul>
      )}
    </PagedList>
  );
}

export function Matches({ address }: { address: string }): ReactNode {
  const list = usePagedQuery(ProfileMatchesDocument, { address }, (data) => data.user?.matches);
  return (
    <PagedList list={list} empty={<Empty icon={Swords} title="No matches yet" />}>
      {(matches) => (
        <ul className="rows panel">
          {matches.map((match) => (
            <ResultRow key={match.id} encounter={match.encounter} matchId={match.id} live={match.status === 'OPEN'}>
              <Badge tone={TONES[match.status]}>{sentenceCase(match.status)}</Badge>
              <span>{describeRecord(match)}</span>
              <span>{formatDate(match.openedAt)}</span>
            </ResultRow>
          ))}
        </ul>
      )}
    </PagedList>
  );
}

interface RowProps {
  encounter: EncounterPictureFragment;
  matchId: string;
  live?: boolean;
  children: ReactNode;
}

function ResultRow({ encounter, matchId, live, children }: RowProps): ReactNode {
  return (
    <li>
      <span className="thumbnail">
        <EncounterCover encounter={encounter} />
      </span>
      <div className="grow">
        <Link to={`/encounters/${encounter.id}`} className="plain-link">
          {encounterName(encounter)}
        </Link>
        <p className="result-details soft small">{children}</p>
      </div>
      <LinkButton to={`/matches/${matchId}`} small icon={live ? Radio : Clapperboard}>
        {live ? 'Watch' : 'Replay'}
      </LinkButton>
    </li>
  );
}
