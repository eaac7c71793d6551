// Whether a user has won or liked an encounter. Every page of the gallery asks that of its reader, so a reader's are cached.
import { type GraphQLResolveInfo, OperationTypeNode } from 'graphql';
import { type MaybePromise, then } from '../../common/maybe-promise.ts';
import { cacheById } from '../../db/cache/collection.ts';
import { type Database, IN_SNAPSHOT } from '../../db/database.ts';
import { byId, singleBatch } from '../../db/reading/batch.ts';
import type { Audience } from '../users/viewer.ts';
import { loadPlayer, playerId, players, userOfPlayer } from './player.ts';

/** A user who has played more encounters than this is asked about page by page. */
export const MAX_CACHED_MARKS = 500;

type Mark = 'won' | 'liked';

interface Marks {
  /** The user's address. */
  _id: string;
  /** Encounters' ids, or null if there are too many. */
  ids: Record<Mark, number[]> | null;
}

async function readMarks(db: Database, user: string): Promise<Marks> {
  const projection = { _id: 0, encounterId: 1, won: 1, liked: 1 };
  const options = { projection, ...IN_SNAPSHOT, ...singleBatch(MAX_CACHED_MARKS + 1) };
  const found = await players(db).find({ user }, options).toArray();
  const idsWith = (mark: Mark): number[] => found.filter((each) => each[mark]).map(({ encounterId }) => encounterId);
  return { _id: user, ids: found.length > MAX_CACHED_MARKS ? null : { won: idsWith('won'), liked: idsWith('liked') } };
}

const cachedMarks = cacheById<Marks>('players', {
  share: 4,
  read: async (db, users) => byId(await Promise.all(users.map((user) => readMarks(db, user)))),
  entryOf: (id) => userOfPlayer(String(id)),
});

/**
 * Only a user's own query is answered from a cache, which may be a second behind another node. A payload or an event must show
 * what has just happened, and anyone else who asks may be a backend that pays a reward.
 */
export function hasMark(
  { db, audience }: { db: Database; audience: Audience },
  { operation }: GraphQLResolveInfo,
  mark: Mark,
  user: string,
  encounterId: number,
): MaybePromise<boolean> {
  const fromDatabase = async (): Promise<boolean> =>
    (await loadPlayer(db, playerId(user, encounterId)))?.[mark] ?? false;
  if (operation.operation !== OperationTypeNode.QUERY || !audience.is(user)) return fromDatabase();
  return then(cachedMarks.get(db, user), ({ ids }) => (ids ? ids[mark].includes(encounterId) : fromDatabase()));
}
