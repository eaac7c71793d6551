import { Refusal } from '../common/refusal.ts';
import { type Database, transaction } from '../db/database.ts';
import { queueWrite } from '../db/queue.ts';
import { type CachedEncounter, requireEncounter } from '../encounters/encounter.ts';
import { encounterStats } from '../encounters/stats.ts';
import type { SetLikedInput } from '../generated/schema.ts';
import { playerId, players } from './player.ts';

export async function setLiked(
  db: Database,
  user: string,
  { encounterId, liked }: SetLikedInput,
): Promise<CachedEncounter> {
  const encounter = await requireEncounter(db, encounterId);
  if (liked && encounter.owner === user)
    throw new Refusal('FORBIDDEN', `Encounter ${encounterId} is your own, and only other players can like it.`);
  const _id = playerId(user, encounterId);

  await queueWrite(db, `like:${_id}`, () =>
    transaction(db, async (session) => {
      const { matchedCount, modifiedCount } = await players(db).updateOne({ _id }, { $set: { liked } }, { session });
      if (liked && matchedCount === 0)
        throw new Refusal('FORBIDDEN', `Only a player who has won or lost encounter ${encounterId} can like it.`);
      if (modifiedCount > 0) await encounterStats.raise(db, encounterId, { likes: liked ? 1 : -1 }, session);
    }),
  );
  return encounter;
}
