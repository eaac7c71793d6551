import { type ReactNode, useRef } from 'react';
import { TableContext, type TableControls } from './context.ts';
import { SharedArea, SideArea } from './sides.tsx';
import type { TableState } from './table-state.ts';
import { TurnStrip } from './turn-strip.tsx';
import { useCardMoves } from './use-card-moves.ts';
import './cards.css';
import './table.css';

interface Props extends TableControls {
  table: TableState;
  encounterName: string;
  playerName: string;
}

/** Both sides and the market. It reads nothing from the server, and leaves what a press means to its parent. */
export function Table({ table, encounterName, playerName, ...controls }: Props): ReactNode {
  const mat = useRef<HTMLDivElement>(null);
  useCardMoves(mat, table);
  return (
    <TableContext value={controls}>
      <div className="game-table">
        <div className="table-mat" ref={mat}>
          <SideArea table={table} side="ENCOUNTER" name={encounterName} />
          <TurnStrip table={table} />
          <SharedArea table={table} />
          <SideArea table={table} side="PLAYER" name={playerName} />
        </div>
      </div>
    </TableContext>
  );
}
