import { type ReactNode, useEffect, useRef, useState } from 'react';
import { classNames } from '../../../web/components/button.tsx';
import { Notice } from '../../../web/components/notice.tsx';
import { appUrl, useSession } from './session.ts';
import type { WatchedMatch } from './use-match.ts';

interface Aftermath {
  encounter: {
    proof: { id: string } | null;
    recordOf: { rank: number; match: { id: string; score: number | null } } | null;
  };
  run: { status: string; livesLeft: number | null; adventure: { id: number } } | null;
}

const QUERY = `query Aftermath($id: ID!, $player: Address!) {
  match(id: $id) {
    encounter { proof { id } recordOf(user: $player) { rank match { id score } } }
    run { status livesLeft adventure { id } }
  }
}`;

const HEADLINES: Record<string, string> = { WON: 'You win!', LOST: 'You lose this one.' };

export function Result({ match }: { match: WatchedMatch }): ReactNode {
  const { apiUrl } = useSession();
  const { encounter, run } = useAftermath(match) ?? {};
  const record = encounter?.recordOf;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const goesOn = run?.status === 'OPEN';
  const again = run ? `?adventure=${run.adventure.id}` : `?encounter=${match.encounter.id}`;
  return (
    <section className="cairns-result stack" aria-label="The result" aria-busy={!encounter}>
      <h2 ref={heading} tabIndex={-1}>
        {HEADLINES[match.status] ?? `This match is ${match.status.toLowerCase()}.`}
      </h2>
      {match.score !== null && <p>Your score is {match.score}.</p>}
      {encounter?.proof?.id === match.id && (
        <Notice tone="good">Nobody had won this encounter. Now it is proven, by you.</Notice>
      )}
      {record && (
        <p>
          {record.match.id === match.id ? 'That is your record here' : `Your record here is ${record.match.score}`}, at
          rank {record.rank}.
        </p>
      )}
      {run?.status === 'WON' && <Notice tone="good">You have won the whole adventure.</Notice>}
      {run?.status === 'LOST' && <p>That was your last life in this adventure.</p>}
      {goesOn && run.livesLeft !== null && <p>Lives left: {run.livesLeft}</p>}
      <div className="row">
        <a className={classNames('button', goesOn && 'primary')} href={again}>
          {goesOn && match.status === 'WON' ? 'Next chapter' : goesOn ? 'Try again' : 'Play again'}
        </a>
        <a className="button" href={appUrl(apiUrl, `matches/${match.id}`)}>
          Watch the replay
        </a>
        <a className="button" href={appUrl(apiUrl, `encounters/${match.encounter.id}`)}>
          See the encounter
        </a>
      </div>
    </section>
  );
}

/** What the result has changed. Without it the page still has the result itself, so a failure is let pass. */
function useAftermath({ id, user }: WatchedMatch): Aftermath | undefined {
  const { apiUrl } = useSession();
  const [aftermath, setAftermath] = useState<Aftermath>();
  useEffect(() => {
    const body = JSON.stringify({ query: QUERY, variables: { id, player: user.address } });
    fetch(apiUrl, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
      .then((response) => response.json() as Promise<{ data?: { match: Aftermath } }>)
      .then(({ data }) => setAftermath(data?.match), console.warn);
  }, [id]);
  return aftermath;
}
