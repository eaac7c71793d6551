import { useRef, useState } from 'react';
import type { PlayerRequest } from '../rules/moves.ts';
import { type Refused, send } from './gameserver.ts';
import { useSession } from './session.ts';
import type { WatchedMatch } from './use-match.ts';

export interface Moves {
  play: (move: PlayerRequest) => void;
  /** From a move until the match that it led to has arrived. */
  isPending: boolean;
  trouble: string | undefined;
}

export function useMoves({ id: matchId, version }: WatchedMatch): Moves {
  const session = useSession();
  const [playedOn, setPlayedOn] = useState<number>();
  const [trouble, setTrouble] = useState<string>();
  // A double click comes before the next render.
  const sentOn = useRef<number>(undefined);

  function refused({ code, message }: Refused): void {
    // The move was made on an earlier try or in another tab, and its outcome is on the way.
    if (code === 'VERSION_CONFLICT') return setTrouble(undefined);
    setTrouble(message);
    setPlayedOn((sentOn.current = undefined));
  }

  function play(move: PlayerRequest): void {
    if (sentOn.current === version) return;
    setPlayedOn((sentOn.current = version));
    const waiting = (): void => setTrouble('The gameserver does not answer. Your move will be sent when it is back.');
    send(session, 'move', { matchId, version, move }, waiting).then(() => setTrouble(undefined), refused);
  }

  return { play, isPending: playedOn === version, trouble };
}
