import { hook } from '../../db/hooks.ts';
import type { MatchDocument } from './match.ts';

export interface Closing {
  /** As it is once closed. */
  match: MatchDocument & { closedAt: Date };
  /** The JSON text that came with the result. Undefined if it was left out. */
  runState: string | null | undefined;
}

export const matchClosed = hook<Closing>();
