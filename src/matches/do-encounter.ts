import type { ClientSession } from 'mongodb';
import { checkIdempotencyKey } from '../common/checks.ts';
import type { Database } from '../db/database.ts';
import { withIdempotency } from '../db/idempotency.ts';
import { timeOrderedId } from '../db/ids.ts';
import { queueWrite } from '../db/queue.ts';
import { requireEncounter } from '../encounters/encounter.ts';
import { raiseStat } from '../encounters/stats.ts';
import type { DoEncounterInput } from '../generated/schema.ts';
import { requireUser } from '../users/user.ts';
import { openingTail } from './history/tail.ts';
import { catalogOf, type MatchDocument, matches, requireMatch } from './match.ts';
import { deal } from './rules/deal.ts';

export interface OpenedMatch {
  match: MatchDocument;
  resumed: boolean;
}

/** A user's open encounters are those of their open matches, so there is no list to keep. */
export async function doEncounter(
  db: Database,
  gameserver: string,
  { encounterId, user, idempotencyKey }: DoEncounterInput,
): Promise<OpenedMatch> {
  const call = {
    caller: gameserver,
    mutation: 'doEncounter',
    key: checkIdempotencyKey(idempotencyKey),
    input: [encounterId, user],
  };
  const { drawlist } = await requireEncounter(db, encounterId);
  await requireUser(db, user);
  const table = deal(drawlist, await catalogOf(db, drawlist));

  // Two nodes that open the same match conflict on the unique index of open matches, and the loser then resumes it.
  async function open(session: ClientSession): Promise<{ id: string; resumed: boolean }> {
    const running = await matches(db).findOneAndUpdate(
      { user, encounterId, status: 'OPEN' },
      { $set: { gameserver, resumedAt: new Date() } },
      { projection: { _id: 1 }, session },
    );
    if (running) return { id: running._id, resumed: true };

    // Treasure: the entry fee would move from the user to the encounter here.
    const [_id, now] = [timeOrderedId(), new Date()];
    await matches(db).insertOne(
      {
        _id,
        encounterId,
        user,
        gameserver,
        status: 'OPEN',
        version: 1,
        table,
        receipts: [],
        openedAt: now,
        updatedAt: now,
        closedAt: null,
        firstVersion: 1,
        tail: openingTail(gameserver, now),
      },
      { session },
    );
    await raiseStat(db, encounterId, 'attempts', session);
    return { id: _id, resumed: false };
  }

  const { id, resumed } = await queueWrite(db, `attempt:${user}:${encounterId}`, () => withIdempotency(db, call, open));
  return { match: await requireMatch(db, id), resumed };
}
