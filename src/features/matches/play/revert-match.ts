import { checkIdempotencyKey } from '../../../common/checks.ts';
import { badInput, notFound } from '../../../common/refusal.ts';
import type { Database } from '../../../db/database.ts';
import { revert } from '../../../rules/revert.ts';
import { readTableAt } from '../history/read.ts';
import { checkOpen, firstVersionOf } from '../match.ts';
import { loadSummary } from '../search.ts';
import { commitMove, type MatchCall, type Played } from './commit.ts';

/** What a version's table was never changes, so it is read once, however often the save must be tried. */
export async function revertMatch(
  db: Database,
  gameserver: string,
  { matchId, toVersion, expectedVersion, idempotencyKey }: MatchCall & { toVersion: number },
): Promise<Played> {
  const key = checkIdempotencyKey(idempotencyKey);
  const known = await loadSummary(db, matchId);
  if (!known) throw notFound('Match', matchId);
  const earlier = await readTableAt(db, known, toVersion);

  return commitMove(db, {
    matchId,
    key,
    input: { revertMatch: { toVersion } },
    event: { kind: 'REVERTED', by: gameserver, revertedTo: toVersion },
    play(match) {
      if (!earlier)
        throw badInput(
          'toVersion',
          `toVersion is ${toVersion}, and this match has the versions ${firstVersionOf(known)} to ${known.version}.`,
        );
      checkOpen(match, expectedVersion);
      return revert(match.table, earlier);
    },
  });
}
