import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ENDPOINT } from '../api/endpoint.ts';
import { useRules } from '../session/viewer.ts';
import { type Playable, playUrlOf } from '../text/play-url.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

/** Leads to the game, or says why it cannot. */
export function PlayButton({ playable, label = 'Play' }: { playable: Playable; label?: string }): ReactNode {
  const { playUrl } = useRules();
  const [explaining, setExplaining] = useState(false);
  if (playUrl)
    return (
      <a className="button primary" href={playUrlOf(playUrl, playable)}>
        <Play /> {label}
      </a>
    );
  return (
    <>
      <Button variant="primary" icon={Play} onClick={() => setExplaining(true)}>
        {label}
      </Button>
      {explaining && (
        <Dialog title="Play it in the game" onClose={() => setExplaining(false)}>
          <div className="stack">
            <p>
              Matches are played in the game itself, and this site has no link to it yet. Choose{' '}
              <strong>{Object.entries(playable).flat().join(' ')}</strong> there, and your match shows here as you play.
            </p>
            <p className="soft small">
              For operators: <code>DRAWLIST_PLAY_URL</code> makes this button a link. A gameserver can also open a match
              from the <a href={ENDPOINT}>playground</a>.
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
