import { useApolloClient } from '@apollo/client/react';
import { Pencil } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useParams } from 'react-router';
import { connected } from '../../api/connection.ts';
import { refreshScreen } from '../../api/refresh.ts';
import { useFreshQuery } from '../../api/use-fresh-query.ts';
import { LinkButton } from '../../components/button.tsx';
import { TimeLeft } from '../../components/challenge-tiles.tsx';
import { ChallengeCover } from '../../components/covers.tsx';
import { Figures } from '../../components/figures.tsx';
import { Hero } from '../../components/hero.tsx';
import { Notice } from '../../components/notice.tsx';
import { Loaded, NotFound } from '../../components/states.tsx';
import { useSignInPath } from '../../session/require-sign-in.tsx';
import { hasRole, useViewer, useViewerVariables } from '../../session/viewer.ts';
import { idFrom } from '../../state/url-values.ts';
import { formatZoned } from '../../text/challenge-time.ts';
import { DeleteButton } from './delete-button.tsx';
import { Encounters } from './encounters.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { type ChallengeDetailsFragment, ChallengeDocument } from './operations.generated.ts';
import './challenge.css';

const REFRESH_MS = 15_000;

export function Component(): ReactNode {
  const answer = useFreshQuery(ChallengeDocument, { id: idFrom(useParams().id), ...useViewerVariables() });
  return (
    <Loaded answer={answer}>
      {({ challenge }) => (challenge ? <Challenge challenge={challenge} /> : <NotFound what="challenge" />)}
    </Loaded>
  );
}

function Challenge({ challenge }: { challenge: ChallengeDetailsFragment }): ReactNode {
  const { id, name, description, status, final, entryOf: mine, encounters } = challenge;
  const viewer = useViewer();
  const signInPath = useSignInPath();
  const client = useApolloClient();

  // It starts, gains entries and ends while it is being looked at.
  useEffect(() => {
    if (final) return;
    const timer = setInterval(() => !document.hidden && connected.get() && refreshScreen(client), REFRESH_MS);
    return () => clearInterval(timer);
  }, [client, final]);

  return (
    <div className="page">
      <Hero eyebrow="Challenge" title={name} cover={<ChallengeCover challenge={challenge} large />}>
        <div className="row">
          <TimeLeft challenge={challenge} />
        </div>
        <p className="soft">
          From {formatZoned(challenge.startsAt)} to {formatZoned(challenge.endsAt)}
        </p>
        {hasRole(viewer, 'ADMIN') && (
          <div className="row">
            <LinkButton to={`/challenges/${id}/edit`} icon={Pencil}>
              Edit
            </LinkButton>
            {status === 'SCHEDULED' && <DeleteButton id={id} />}
          </div>
        )}
      </Hero>
      {status === 'SCHEDULED' && <Notice>Players see it from its start.</Notice>}
      {status === 'ENDED' && !final && <Notice>It has ended, and the last results are being counted.</Notice>}
      {status === 'RUNNING' && !viewer && (
        <Notice>
          <Link to={signInPath}>Sign in</Link> to see your tries and your place.
        </Notice>
      )}
      {description && <p className="prose challenge-description">{description}</p>}
      {mine && (
        <Figures
          of={{
            'My rank': mine.rank,
            Won: `${mine.encountersWon} of ${encounters.length}`,
            Points: mine.score,
            Turns: mine.turns,
          }}
        />
      )}
      <div className="two-columns">
        <Encounters challenge={challenge} />
        <Leaderboard challenge={challenge} />
      </div>
    </div>
  );
}
