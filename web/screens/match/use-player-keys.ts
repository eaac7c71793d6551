import { useEffect, useEffectEvent } from 'react';
import type { Player } from './use-player.ts';

const KEYS: Partial<Record<string, (player: Player) => void>> = {
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  'Shift+ArrowLeft': (player) => player.skipTurn(-1),
  'Shift+ArrowRight': (player) => player.skipTurn(1),
  Home: (player) => player.seek(player.firstVersion),
  End: (player) => player.seek(player.lastVersion),
  ' ': (player) => player.togglePlaying(),
};

/** A video player's keys, anywhere on the page but where they mean something else. */
export function usePlayerKeys(player: Player): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const command = KEYS[event.shiftKey ? `Shift+${event.key}` : event.key];
    if (!command || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    const hasOwnUse = `dialog, [popover], select, textarea, input:not([type=range])${event.key === ' ' ? ', button, summary' : ''}`;
    if (event.target instanceof Element && event.target.closest(hasOwnUse)) return;
    event.preventDefault();
    command(player);
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
