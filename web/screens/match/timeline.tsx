import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button } from '../../components/button.tsx';
import { EventWords } from './event-words.tsx';
import { byTurn, type Frame } from './frames.ts';
import type { Player } from './use-player.ts';
import './timeline.css';

const Words = memo(EventWords);

/** The events around the one that is shown, by turn. Only that one is a tab stop, since the arrow keys reach the others. */
export function Timeline({ player, shown }: { player: Player; shown: Frame }): ReactNode {
  const { nearby, seek } = player;
  const [from, to] = [nearby[0]?.version ?? shown.version, nearby.at(-1)?.version ?? shown.version];
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => followCurrent(list.current), [shown, from]);

  return (
    <section className="timeline" aria-label="Timeline">
      <div className="timeline-events" ref={list}>
        {from > player.firstVersion && (
          <Button small variant="quiet" onClick={() => seek(from - 1)}>
            Earlier events
          </Button>
        )}
        {byTurn(nearby).map((frames) => (
          <div key={frames[0].version}>
            <h2 className="eyebrow">Turn {frames[0].turn}</h2>
            <ol>
              {frames.map((frame) => (
                <li key={frame.version}>
                  <button
                    type="button"
                    aria-current={frame === shown ? 'step' : undefined}
                    tabIndex={frame === shown ? 0 : -1}
                    onClick={() => seek(frame.version)}
                  >
                    <span className="timeline-version">{frame.version}</span>
                    <Words frame={frame} />
                  </button>
                </li>
              ))}
            </ol>
          </div>
        ))}
        {to < player.lastVersion && !player.isLive && (
          <Button small variant="quiet" onClick={() => seek(to + 1)}>
            Later events
          </Button>
        )}
      </div>
      <p className="timeline-keys">
        <kbd>←</kbd> <kbd>→</kbd> step, with <kbd>Shift</kbd> by turn. <kbd>Space</kbd> plays.
      </p>
    </section>
  );
}

/** Scrolls the list alone, where `scrollIntoView` would move the page too. */
function followCurrent(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>('[aria-current]');
  if (!list || !current) return;
  if (list.querySelector('li :focus')) current.focus({ preventScroll: true });
  const top = current.offsetTop - list.scrollTop;
  const margin = list.clientHeight / 8;
  if (top < margin || top + current.offsetHeight > list.clientHeight - margin)
    list.scrollTop = current.offsetTop - 2 * margin;
}
