// An instance's stats and modifiers, as one caller sees them.
import { type MaybePromise, then } from '../../common/maybe-promise.ts';
import type { Database } from '../../db/database.ts';
import { effectiveCardId } from '../../rules/instance.ts';
import { type AppliedModifier, applyModifiers, type Stat } from '../../rules/stats.ts';
import { type Revision, revisionAt } from '../cards/revision.ts';
import { seesHidden } from '../users/hiding.ts';
import type { Audience } from '../users/viewer.ts';
import { patchOf } from './match.ts';
import { type SeenInstance, seesSource } from './visibility.ts';

type Caller = { db: Database; audience: Audience };

export function effectiveRevision(db: Database, instance: SeenInstance): MaybePromise<Revision> {
  return (instance.revision ??= revisionAt(db, effectiveCardId(instance), patchOf(instance.view.match)));
}

export function printedRevision(db: Database, instance: SeenInstance): MaybePromise<Revision> {
  const { cardId, view } = instance;
  return cardId === effectiveCardId(instance)
    ? effectiveRevision(db, instance)
    : revisionAt(db, cardId, patchOf(view.match));
}

/** A stat's name is its designer's text. So of a hidden card, only the names that a gameserver has written are shown. */
export function statsOf(instance: SeenInstance, { db, audience }: Caller): MaybePromise<Stat[]> {
  return then(effectiveRevision(db, instance), (revision) => {
    const { stats, modifiers } = applyModifiers(revision, instance.modifiers);
    if (!revision.card.hidden || seesHidden(audience, revision.card.owner)) return stats;
    return stats.filter(({ name }) => name === 'cost' || modifiers.some(({ stat }) => stat === name));
  });
}

export function modifiersOf(instance: SeenInstance, { db, audience }: Caller): MaybePromise<AppliedModifier[]> {
  const { view, modifiers } = instance;
  if (!modifiers?.length) return [];
  const shown = modifiers.map((each) =>
    seesSource(audience, view, each) ? each : { ...each, sourceInstanceId: null },
  );
  return then(effectiveRevision(db, instance), (revision) => applyModifiers(revision, shown).modifiers);
}
