// An encounter's proof is its earliest win.
import type { Transaction } from '../../db/database.ts';
import type { Migration } from '../../db/maintenance/migration.ts';
import { encounters } from '../encounters/encounter.ts';
import { setProof } from '../encounters/proof-fields.ts';
import { recordEvent } from '../feed/event.ts';
import { matches, type MatchSummary } from './match.ts';
import { BY_ENCOUNTER_AND_CLOSE, IS_CLOSED } from './search.ts';

/** The index of closed matches by encounter has them in the same order. */
export const dropIndexOfWins: Migration = {
  name: 'drop the index of wins',
  format: 3,
  steps: [{ kind: 'dropIndex', collection: 'matches', index: 'encounterId_1_closedAt_1__id_1' }],
};

/** Returns whether it did. It does not ask the cache, since a voided proof may not have reached that yet. */
export async function proveIfWon(tx: Transaction, encounterId: number): Promise<boolean> {
  const encounter = await encounters(tx).findOne({ _id: encounterId }, { projection: { owner: 1, proven: 1 } });
  if (!encounter || encounter.proven) return false;
  const win = await matches(tx).findOne(
    { encounterId, status: 'WON', closedAt: IS_CLOSED },
    { projection: { user: 1, closedAt: 1 }, sort: { closedAt: 1, _id: 1 }, hint: BY_ENCOUNTER_AND_CLOSE },
  );
  if (!win) return false;
  await setProof(tx, { _id: encounterId }, { provenBy: win.user, provenAt: win.closedAt, proofId: win._id });
  await recordEvent(tx, 'ENCOUNTER_PROVEN', { encounterId, owner: encounter.owner, user: win.user, matchId: win._id });
  return true;
}

/** After the match has ceased to be a win. If it was the proof, the next earliest win takes over. */
export async function withdrawProof(tx: Transaction, match: MatchSummary): Promise<void> {
  // A proof of format 1 whose match could not be told has no id.
  const provenByIt = { _id: match.encounterId, $or: [{ proofId: match._id }, { proofId: { $exists: false } }] };
  await setProof(tx, provenByIt, null);
  await proveIfWon(tx, match.encounterId);
}
