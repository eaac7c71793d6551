import { Footprints, Heart, type LucideIcon, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AdventureTileFragment, EncounterTileFragment } from '../api/operations.generated.ts';
import { RunMark, useEndedRuns } from '../runs/run-mark.tsx';
import { encounterName } from '../text/names.ts';
import { count, formatNumber } from '../text/numbers.ts';
import { AdventureCover, EncounterCover } from './covers.tsx';
import { Difficulty } from './difficulty.tsx';
import { Marks } from './marks.tsx';
import { UserLink } from './user-link.tsx';
import './tiles.css';

export function EncounterTiles({ encounters }: { encounters: EncounterTileFragment[] }): ReactNode {
  return (
    <ul className="tile-grid" aria-label="Encounters">
      {encounters.map((encounter) => (
        <Tile
          key={encounter.id}
          of={encounter}
          to={`/encounters/${encounter.id}`}
          name={encounterName(encounter)}
          cover={<EncounterCover encounter={encounter} />}
        >
          <Difficulty stats={encounter.stats} />
          <Figure icon={UsersRound} amount={encounter.stats.players} noun="player" />
          <Figure icon={Heart} amount={encounter.stats.likes} noun="like" />
        </Tile>
      ))}
    </ul>
  );
}

export function AdventureTiles({ adventures }: { adventures: AdventureTileFragment[] }): ReactNode {
  const endedRunOf = useEndedRuns();
  return (
    <ul className="tile-grid" aria-label="Adventures">
      {adventures.map((adventure) => (
        <Tile
          key={adventure.id}
          of={adventure}
          to={`/adventures/${adventure.id}`}
          name={adventure.name}
          cover={<AdventureCover adventure={adventure} />}
          mark={<RunMark adventure={adventure} ended={endedRunOf(adventure.id)} />}
        >
          <span className="tile-figure">
            <Footprints />
            {count(adventure.chapterCount, 'chapter')}
            {adventure.lives !== null && `, ${count(adventure.lives, 'life', 'lives')}`}
          </span>
          <Figure icon={UsersRound} amount={adventure.stats.players} noun="player" />
        </Tile>
      ))}
    </ul>
  );
}

interface TileProps {
  of: EncounterTileFragment | AdventureTileFragment;
  to: string;
  name: string;
  cover: ReactNode;
  mark?: ReactNode;
  children: ReactNode;
}

function Tile({ of, to, name, cover, mark, children }: TileProps): ReactNode {
  return (
    <li className="tile lifts">
      <div className="tile-cover">{cover}</div>
      <Link to={to} className="tile-name truncate" title={name}>
        {name}
      </Link>
      <div className="tile-marks">
        <Marks of={of} />
        {mark}
      </div>
      <UserLink user={of.owner} />
      <div className="tile-figures">{children}</div>
    </li>
  );
}

function Figure({ icon: Icon, amount, noun }: { icon: LucideIcon; amount: number; noun: string }): ReactNode {
  return (
    <span className="tile-figure" role="img" aria-label={count(amount, noun)} title={count(amount, noun)}>
      <Icon />
      {formatNumber(amount)}
    </span>
  );
}
