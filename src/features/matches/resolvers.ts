import { then } from '../../common/maybe-promise.ts';
import type { Resolvers } from '../../generated/schema.ts';
import { valueIfUsed } from '../../rules/effects.ts';
import { missingInstance } from '../../rules/illegal.ts';
import { effectiveCardId, nextInstanceId, valueOf } from '../../rules/instance.ts';
import { checkStack } from '../../rules/stack.ts';
import { cachedCards } from '../cards/card.ts';
import { findRevisionAt } from '../cards/revision.ts';
import { cachedEncounters } from '../encounters/encounter.ts';
import { cachedUsers } from '../users/user.ts';
import { withRole } from '../users/viewer.ts';
import { abandonMatch, closeEncounter } from './close-encounter.ts';
import { doEncounter } from './do-encounter.ts';
import { type MatchDocument, type MatchSummary, patchOf, tableOf } from './match.ts';
import { refusalOf } from './play/act.ts';
import { checkStackInput, checkStat } from './play/action-input.ts';
import { listProgress } from './progress.ts';
import { findMatch, findOpenMatch, getMatch, listMatches, loadSummary } from './search.ts';
import { selectsHistory, selectsOnlyId, selectsTable } from './selection.ts';
import { effectiveRevision, modifiersOf, printedRevision, statsOf } from './stats.ts';
import { tableFields } from './table-fields.ts';
import { findVisible, liveView, seesSecretState } from './visibility.ts';
import { watchMatch } from './watch.ts';

export const resolvers: Resolvers = {
  Query: {
    match: (_, { id }, { db, budget }, info) =>
      findMatch(db, id, budget, { table: selectsTable(info), history: selectsHistory(info) }),
    matches: (_, request, { db, budget }, info) => listMatches(db, request, selectsTable(info) ? budget : undefined),
  },
  Mutation: {
    doEncounter: (_, { input }, { db, viewer }) => doEncounter(db, withRole(viewer, 'GAMESERVER').address, input),
    closeEncounter: (_, { input }, { db, viewer }) => closeEncounter(db, withRole(viewer, 'GAMESERVER').address, input),
    abandonMatch: (_, { input }, { db, viewer }) => abandonMatch(db, withRole(viewer, 'GAMESERVER', 'ADMIN'), input),
  },
  Subscription: {
    matchChanged: { subscribe: (_, { id }, { db }) => watchMatch(db, id), resolve: (match: MatchDocument) => match },
  },
  Match: {
    id: (match) => match._id,
    encounter: (match, _, { db }) => cachedEncounters.get(db, match.encounterId),
    user: (match, _, { db }) => cachedUsers.get(db, match.user),
    gameserver: (match, _, { db }) => cachedUsers.get(db, match.gameserver),
    turn: (match) => match.table.turn,
    closedBy: ({ closedBy }, _, { db }) => (closedBy ? cachedUsers.get(db, closedBy) : null),
    ...tableFields(liveView),
    secretState: (match, _, { audience }) => (seesSecretState(audience) ? tableOf(match).secretState : null),
    seed: ({ status, seed }) => (status === 'OPEN' ? null : seed),
    nextInstanceId: (match) => nextInstanceId(tableOf(match)),
    checkStack: (match, { input }, { audience }) => {
      checkStackInput(input);
      const view = liveView(match);
      const missing = input.instanceIds.find((id) => !findVisible(audience, view, id));
      if (missing !== undefined) throw refusalOf(missingInstance(missing));
      return checkStack(view.table, input);
    },
  },
  CardInstance: {
    id: ({ view: { match, version }, instanceId }) => `${match._id}:${instanceId}${version ? `@${version}` : ''}`,
    printedCard: (instance, _, { db }) => cachedCards.get(db, instance.cardId),
    effectiveCard: (instance, _, { db }) => cachedCards.get(db, effectiveCardId(instance)),
    printedRevision: (instance, _, { db }) => printedRevision(db, instance),
    effectiveRevision: (instance, _, { db }) => effectiveRevision(db, instance),
    value: (instance) => valueOf(instance.view.table, instance),
    valueIfUsed: (instance) => valueIfUsed(instance.view.table, instance),
    revealedTo: (instance) => instance.revealedTo ?? 'NOBODY',
    faceDown: (instance) => instance.faceDown ?? false,
    stats: (instance, _, caller) => statsOf(instance, caller),
    stat(instance, { name }, caller) {
      checkStat('name', name);
      return then(statsOf(instance, caller), (stats) => stats.find((stat) => stat.name === name)?.value ?? 0);
    },
    modifiers: (instance, _, caller) => modifiersOf(instance, caller),
  },
  Card: {
    async revisionIn(card, { matchId }, { db }) {
      const match = await loadSummary(db, matchId);
      return match && findRevisionAt(db, card._id, patchOf(match));
    },
  },
  DoEncounterPayload: {
    encounter: ({ match }, _, { db }) => cachedEncounters.get(db, match.encounterId),
    user: ({ match }, _, { db }) => cachedUsers.get(db, match.user),
  },
  CloseEncounterPayload: {
    encounter: (match, _, { db }) => cachedEncounters.get(db, match.encounterId),
    user: (match, _, { db }) => cachedUsers.get(db, match.user),
    match: (match) => match,
  },
  User: {
    openEncounters: (user, request, { db }) => listProgress(db, user._id, 'OPEN', request),
    wonEncounters: (user, request, { db }) => listProgress(db, user._id, 'WON', request),
    matches: (user, request, { db, budget }, info) =>
      listMatches(db, request, selectsTable(info) ? budget : undefined, { player: user._id }),
  },
  Encounter: {
    proof({ proofId }, _, { db, budget }, info) {
      if (!proofId) return null;
      if (selectsOnlyId(info)) return { _id: proofId } as MatchSummary;
      return getMatch(db, proofId, selectsTable(info) ? budget : undefined);
    },
    openMatch: (encounter, { user }, { db, budget }, info) =>
      findOpenMatch(db, user, encounter._id, selectsTable(info) ? budget : undefined),
  },
};
