import { cachedCards } from '../cards/card.ts';
import type { Database } from '../db/database.ts';
import { cachedEncounters } from '../encounters/encounter.ts';
import type { InputMaybe, MatchActionInput, Resolvers, ResolversTypes } from '../generated/schema.ts';
import { cachedUsers } from '../users/user.ts';
import { type Viewer, withRole } from '../users/viewer.ts';
import { act, type ActionCall, refusalOf } from './act.ts';
import { checkStackInput } from './action-input.ts';
import { abandonMatch, closeEncounter } from './close-encounter.ts';
import { doEncounter } from './do-encounter.ts';
import { type MatchDocument, type MatchSummary, tableOf } from './match.ts';
import { hasWon, listProgress } from './progress.ts';
import type { ActionName } from './rules/actions.ts';
import { valueIfUsed } from './rules/effects.ts';
import { missingInstance } from './rules/illegal.ts';
import { effectiveCardId, instanceOf, valueOf } from './rules/instance.ts';
import { checkStack } from './rules/stack.ts';
import type { Instance, Side, Zone } from './rules/table.ts';
import { inOrder } from './rules/zones.ts';
import { findMatch, findOpenMatch, listMatches } from './search.ts';
import { selectsTable } from './selection.ts';
import { findVisible, maySee, seen } from './visibility.ts';
import { watchMatch } from './watch.ts';

type Caller = { db: Database; viewer: Viewer | null };
type MatchPayload = Promise<Awaited<ResolversTypes['MatchPayload']>>;

async function play(call: ActionCall, { db, viewer }: Caller): MatchPayload {
  withRole(viewer, 'GAMESERVER');
  const { match, changedIds } = await act(db, call);
  return { match, changed: changedIds.map((id) => seen(match, instanceOf(match.table, id))) };
}

/** Each single action is a mutation of the same name. */
function action(
  name: ActionName,
): (_: unknown, args: Omit<ActionCall, 'actions'> & { input: object }, caller: Caller) => MatchPayload {
  return (_, { input, ...call }, caller) =>
    play({ ...call, actions: { [name]: input } as unknown as MatchActionInput }, caller);
}

function instancesAt(
  match: MatchSummary,
  { side, zone }: { side?: InputMaybe<Side>; zone?: InputMaybe<Zone> },
): Instance[] {
  return tableOf(match).instances.filter(
    (instance) => (!side || instance.side === side) && (!zone || instance.zone === zone),
  );
}

export const resolvers: Resolvers = {
  Query: {
    match: (_, { id }, { db, budget }, info) => findMatch(db, id, selectsTable(info) ? budget : undefined),
    matches: (_, request, { db, budget }, info) => listMatches(db, request, selectsTable(info) ? budget : undefined),
  },
  Mutation: {
    doEncounter: (_, { input }, { db, viewer }) => doEncounter(db, withRole(viewer, 'GAMESERVER').address, input),
    closeEncounter: (_, { input }, { db, viewer }) => closeEncounter(db, withRole(viewer, 'GAMESERVER').address, input),
    abandonMatch: (_, { input }, { db, viewer }) => {
      withRole(viewer, 'GAMESERVER', 'ADMIN');
      return abandonMatch(db, input);
    },
    addCards: action('addCards'),
    drawCards: action('drawCards'),
    moveCard: action('moveCard'),
    arrangeZone: action('arrangeZone'),
    useCard: action('useCard'),
    usePassive: action('usePassive'),
    modifyValue: action('modifyValue'),
    addGlobalEffect: action('addGlobalEffect'),
    resolveTechnique: action('resolveTechnique'),
    buildStack: action('buildStack'),
    endTurn: action('endTurn'),
    setState: action('setState'),
    applyActions: (_, call, caller) => play(call, caller),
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
    cards: (match, place, { audience }) =>
      inOrder(instancesAt(match, place).filter((instance) => maySee(audience, match, instance))).map((instance) =>
        seen(match, instance),
      ),
    cardCount: (match, place) => instancesAt(match, place).length,
    card: (match, { instanceId }, { audience }) => findVisible(audience, match, instanceId),
    effects: (match) => tableOf(match).effects.map((kind) => ({ kind })),
    state: (match) => tableOf(match).state,
    checkStack: (match, { input }, { audience }) => {
      checkStackInput(input);
      const missing = input.instanceIds.find((id) => !findVisible(audience, match, id));
      if (missing !== undefined) throw refusalOf(missingInstance(missing));
      return checkStack(tableOf(match), input);
    },
  },
  CardInstance: {
    id: ({ matchId, instanceId }) => `${matchId}:${instanceId}`,
    printedCard: (instance, _, { db }) => cachedCards.get(db, instance.cardId),
    effectiveCard: (instance, _, { db }) => cachedCards.get(db, effectiveCardId(instance)),
    value: (instance) => valueOf(instance.table, instance),
    valueIfUsed: (instance) => valueIfUsed(instance.table, instance),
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
      listMatches(db, request, selectsTable(info) ? budget : undefined, user._id),
  },
  Encounter: {
    wonBy: (encounter, { user }, { db }) => hasWon(db, user, encounter._id),
    openMatch: (encounter, { user }, { db, budget }, info) =>
      findOpenMatch(db, user, encounter._id, selectsTable(info) ? budget : undefined),
  },
};
