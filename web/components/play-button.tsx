import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRules } from '../session/viewer.ts';
import { type Playable, playUrlOf } from '../text/play-url.ts';

/** Leads to the game, if the server names one. */
export function PlayButton({ playable, label = 'Play' }: { playable: Playable; label?: string }): ReactNode {
  const { playUrl } = useRules();
  if (!playUrl) return null;
  return (
    <a className="button primary" href={playUrlOf(playUrl, playable)}>
      <Play /> {label}
    </a>
  );
}
