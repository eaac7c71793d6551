// What one user has made of one encounter. All of it but the like can be worked out again from their matches.
import { collection, IN_SNAPSHOT } from '../../db/database.ts';
import { batched, findByIds } from '../../db/reading/batch.ts';
import { MAX_SCORE } from '../matches/close-encounter.ts';
import type { MatchSummary } from '../matches/match.ts';

/** It exists from the user's first result on. If all of those are voided, it stays for a like. */
export interface Player {
  _id: string;
  user: string;
  encounterId: number;
  /** An owner's results count for `notWonBy`, and for nothing else here. */
  isOwner: boolean;
  /** How many. So each result writes to the player, and conflicts with the voiding of another. */
  results: number;
  firstResult?: { matchId: string; closedAt: Date; won: boolean };
  won: boolean;
  liked: boolean;
  /** Their best won match. The better of two has the lower `key`. */
  record?: { key: string; matchId: string };
  /** In place of `record` while the user is unranked, so that no board has it. */
  unrankedRecord?: Player['record'];
}

/** A match that was won or lost. */
export type Result = Pick<MatchSummary, '_id' | 'user' | 'encounterId' | 'status' | 'score' | 'table'> & {
  closedAt: Date;
};

export const RESULT_FIELDS = { user: 1, encounterId: 1, status: 1, score: 1, closedAt: 1, 'table.turn': 1 };

export const players = collection<Player>('players');

export const loadPlayer = batched<string, Player>((db, ids) => findByIds(players(db), ids, IN_SNAPSHOT));

export function playerId(user: string, encounterId: number): string {
  return `${user}:${encounterId}`;
}

export function userOfPlayer(id: string): string {
  return id.slice(0, id.lastIndexOf(':'));
}

export function isResult({ status }: Pick<MatchSummary, 'status'>): boolean {
  return status === 'WON' || status === 'LOST';
}

/** The player after one more result, as if the user were ranked. Results may come in any order. */
export function withResult(before: Player | undefined, result: Result, isOwner: boolean): Player {
  const { _id: matchId, user, encounterId, closedAt } = result;
  const won = result.status === 'WON';
  const first = before?.firstResult;
  const isEarlier = !first || (closedAt.getTime() - first.closedAt.getTime() || (matchId < first.matchId ? -1 : 1)) < 0;
  const key = won && !isOwner ? recordKey(result) : undefined;
  const best = before?.record ?? before?.unrankedRecord;
  const record = key && (!best || key < best.key) ? { key, matchId } : best;
  return {
    _id: playerId(user, encounterId),
    user,
    encounterId,
    isOwner,
    results: (before?.results ?? 0) + 1,
    firstResult: isEarlier ? { matchId, closedAt, won } : first,
    won: won || (before?.won ?? false),
    liked: before?.liked ?? false,
    ...(record && { record }),
  };
}

/** The player with their record on the boards, or off them. */
export function withRanking({ record, unrankedRecord, ...player }: Player, unranked = false): Player {
  const best = record ?? unrankedRecord;
  return best ? { ...player, [unranked ? 'unrankedRecord' : 'record']: best } : player;
}

/** The player as their results have it, with the like that is stored. Undefined if nothing is left of them. */
export function withStoredLike(counted: Player | undefined, stored: Player | undefined): Player | undefined {
  if (counted || !stored?.liked) return counted && { ...counted, liked: stored?.liked ?? false };
  const { _id, user, encounterId, isOwner } = stored;
  return { _id, user, encounterId, isOwner, results: 0, won: false, liked: true };
}

/** The higher score, where none is 0; then the lower turn; then the earlier close. The id keeps any two apart. */
export function recordKey({
  _id,
  score = 0,
  table,
  closedAt,
}: Pick<Result, '_id' | 'score' | 'table' | 'closedAt'>): string {
  const digits = (value: number, length: number): string => String(value).padStart(length, '0');
  return [digits(MAX_SCORE - score, 10), digits(table.turn, 10), digits(closedAt.getTime(), 14), _id].join(' ');
}

/** What the player adds to the encounter's stats. */
export function countsOf(player: Player | undefined): Record<'players' | 'winners' | 'firstTryWins' | 'likes', number> {
  const counted = player?.isOwner ? undefined : player;
  return {
    players: Number(counted?.firstResult !== undefined),
    winners: Number(counted?.won ?? false),
    firstTryWins: Number(counted?.firstResult?.won ?? false),
    likes: Number(counted?.liked ?? false),
  };
}
