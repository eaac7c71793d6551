import { checkImageUrl, checkName, optional } from '../common/checks.ts';
import { foldText } from '../common/fold-text.ts';
import { Refusal } from '../common/refusal.ts';
import type { Database } from '../db/database.ts';
import type { EditEncounterInput } from '../generated/schema.ts';
import {
  type CachedEncounter,
  cachedEncounters,
  type EncounterDocument,
  encounters,
  requireEncounter,
} from './encounter.ts';

export function checkPresentation(
  input: Omit<EditEncounterInput, 'id'>,
): Pick<EncounterDocument, 'name' | 'foldedName' | 'imageUrl'> {
  const name = optional(input.name, (given) => checkName('name', given));
  return { name, foldedName: optional(name, foldText), imageUrl: optional(input.imageUrl, checkImageUrl) };
}

export async function editEncounter(db: Database, caller: string, input: EditEncounterInput): Promise<CachedEncounter> {
  const { name, foldedName, imageUrl } = checkPresentation(input);
  const { _id, owner } = await requireEncounter(db, input.id);
  if (owner !== caller)
    throw new Refusal('FORBIDDEN', `Encounter ${_id} belongs to ${owner}, and only its owner can edit it.`);
  const changes = {
    ...(input.name !== undefined && { name, foldedName }),
    ...(input.imageUrl !== undefined && { imageUrl }),
  };
  await cachedEncounters.invalidateAfter(db, [_id], encounters(db).updateOne({ _id }, { $set: changes }));
  return cachedEncounters.get(db, _id);
}
