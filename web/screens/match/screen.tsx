import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Loaded, NotFound } from '../../components/states.tsx';
import { Heading } from './heading.tsx';
import { Replay } from './replay.tsx';
import { useMatch } from './use-match.ts';

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded answer={useMatch(id)}>
      {({ match }) =>
        match ? (
          <div className="page wide match-page">
            <Heading match={match} />
            <Replay match={match} />
          </div>
        ) : (
          <NotFound what="match" />
        )
      }
    </Loaded>
  );
}
