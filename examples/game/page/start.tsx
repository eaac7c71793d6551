import { type ReactNode, useEffect, useState } from 'react';
import { Notice } from '../../../web/components/notice.tsx';
import { Refused, send } from './gameserver.ts';
import { useSession } from './session.ts';

/** What the Play button's link names. */
function playableInAddress(): object | undefined {
  const search = new URLSearchParams(location.search);
  const kind = ['encounter', 'adventure'].find((name) => /^\d{1,9}$/.test(search.get(name) ?? ''));
  return kind === undefined ? undefined : { [`${kind}Id`]: Number(search.get(kind)) };
}

export function Start({ onStarted }: { onStarted: (matchId: string) => void }): ReactNode {
  const session = useSession();
  const [isWaiting, setWaiting] = useState(false);
  const [refused, setRefused] = useState<Refused>();

  useEffect(() => {
    const playable = playableInAddress();
    if (!playable) return setRefused(new Refused('Choose an encounter in the gallery, and press Play.', 'BAD_REQUEST'));
    send<{ matchId: string }>(session, 'start', playable, () => setWaiting(true)).then(
      ({ matchId }) => onStarted(matchId),
      setRefused,
    );
  }, []);

  return (
    <div className="cairns-message">
      {refused?.matchId ? (
        <Notice>
          You are in the middle of this chapter's encounter, outside the adventure.{' '}
          <a href={`?match=${refused.matchId}`}>Finish that match first.</a>
        </Notice>
      ) : refused ? (
        <Notice tone="bad">{refused.message}</Notice>
      ) : (
        <p role="status">{isWaiting ? 'Waiting for the gameserver…' : 'Shuffling…'}</p>
      )}
    </div>
  );
}
