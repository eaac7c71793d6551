import { CalendarClock, Flag, Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import type { ChallengeTileFragment } from '../api/operations.generated.ts';
import { describeTime, formatZoned, type Timed } from '../text/challenge-time.ts';
import { count } from '../text/numbers.ts';
import { ChallengeCover } from './covers.tsx';
import { Badge } from './notice.tsx';
import './challenge-tiles.css';

const TICK_MS = 5000;

const LOOKS = {
  SCHEDULED: { tone: 'info', icon: CalendarClock },
  RUNNING: { tone: 'accent', icon: Timer },
  ENDED: { icon: Flag },
} as const;

export function ChallengeTiles({ challenges }: { challenges: ChallengeTileFragment[] }): ReactNode {
  return (
    <ul className="challenge-tiles">
      {challenges.map((challenge) => (
        <li key={challenge.id} className="lifts">
          <div className="challenge-tile-cover">
            <ChallengeCover challenge={challenge} large />
          </div>
          <TimeLeft challenge={challenge} />
          <Link to={`/challenges/${challenge.id}`}>{challenge.name}</Link>
          <p className="soft small">
            {count(challenge.encounters.length, 'encounter')}
            {challenge.tries !== null && `, ${count(challenge.tries, 'try', 'tries')} each`}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** It counts down by itself. */
export function TimeLeft({ challenge }: { challenge: Timed }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const next = challenge.status === 'SCHEDULED' ? challenge.startsAt : challenge.endsAt;
  return (
    <Badge {...LOOKS[challenge.status]}>
      <time dateTime={next} title={formatZoned(next)}>
        {describeTime(challenge, now)}
      </time>
    </Badge>
  );
}
