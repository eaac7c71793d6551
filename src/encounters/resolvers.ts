import { cachedCards } from '../cards/card.ts';
import { then } from '../common/maybe-promise.ts';
import { longTextReader, parametersReader } from '../db/long-text.ts';
import type { Resolvers } from '../generated/schema.ts';
import { cachedUsers } from '../users/user.ts';
import { signedIn } from '../users/viewer.ts';
import { checkDrawlist, createEncounter } from './create-encounter.ts';
import { DRAWLIST_LENGTH } from './drawlist-rules.ts';
import { editEncounter } from './edit-encounter.ts';
import { cachedEncounters } from './encounter.ts';
import { listEncounters } from './search.ts';

const readImageUrl = longTextReader('encounters', 'imageUrl');
const readParameters = parametersReader('encounters');

export const resolvers: Resolvers = {
  Query: {
    encounter: (_, { id }, { db }) => cachedEncounters.find(db, id),
    encounters: (_, request, { db }) => listEncounters(db, request, request.filter ?? {}),
    checkDrawlist: (_, { owner, ...lists }, { db }) => checkDrawlist(db, owner, lists),
    rules: (_, __, { site }) => ({
      drawlistLength: DRAWLIST_LENGTH,
      addressPrefix: site.addressPrefix,
      quota: site.quota || null,
    }),
  },
  Mutation: {
    createEncounter: (_, { input }, { db, viewer, site }) =>
      createEncounter(db, { ...signedIn(viewer), quota: site.quota }, input),
    editEncounter: async (_, { input }, { db, viewer }) => ({
      encounter: await editEncounter(db, signedIn(viewer).address, input),
    }),
  },
  Encounter: {
    id: (encounter) => encounter._id,
    owner: (encounter, _, { db }) => cachedUsers.get(db, encounter.owner),
    drawlist: (encounter, _, { db }) => cachedCards.getAll(db, encounter.drawlist),
    drawlistIds: (encounter) => encounter.drawlist,
    extraCards: (encounter, _, { db }) => cachedCards.getAll(db, encounter.extraCards ?? []),
    headquarter: (encounter, _, { db }) => cachedCards.get(db, encounter.drawlist[0]),
    provenBy: ({ provenBy }, _, { db }) => (provenBy === null ? null : cachedUsers.get(db, provenBy)),
    imageUrl: (encounter, _, context) => readImageUrl(encounter, context),
    parameters: (encounter, _, context) => readParameters(encounter, context),
    parameter: (encounter, { key }, context) =>
      then(readParameters(encounter, context), (pairs) => pairs.find((pair) => pair.key === key)?.value),
  },
  DrawlistCheck: {
    valid: ({ problems }) => problems.length === 0,
    frozenCards: ({ frozenCardIds }, _, { db }) => cachedCards.getAll(db, frozenCardIds),
  },
  CreateEncounterPayload: {
    encounter: ({ encounterId }, _, { db }) => cachedEncounters.get(db, encounterId),
    frozenCards: ({ frozenCardIds }, _, { db }) => cachedCards.getAll(db, frozenCardIds),
  },
  User: {
    ownedEncounters: (user, request, { db }) => listEncounters(db, request, { owner: user._id }),
  },
  Card: {
    encounters: (card, request, { db }) => listEncounters(db, request, { cardId: card._id }),
  },
};
