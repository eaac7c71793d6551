import { then } from '../../common/maybe-promise.ts';
import type { Resolvers } from '../../generated/schema.ts';
import { cachedEncounters } from '../encounters/encounter.ts';
import { cachedBars, insightsOf } from '../encounters/insights.ts';
import { isPayload, withCounts } from '../encounters/payload-stats.ts';
import { encounterStats } from '../encounters/stats.ts';
import type { MatchSummary } from '../matches/match.ts';
import { getMatch } from '../matches/search.ts';
import { selectsTable } from '../matches/selection.ts';
import { cachedUsers } from '../users/user.ts';
import { checkModeratorReads, signedIn } from '../users/viewer.ts';
import { setLiked } from './likes.ts';
import { hasMark } from './marks.ts';
import { findRecord, listEncounterRecords, listUserRecords, rankOf } from './records.ts';
import { listEncounters } from './search.ts';
import { listStandings, loadRank, loadStanding, standingWins } from './standings.ts';

export const resolvers: Resolvers = {
  Query: {
    encounters: (_, request, context) => {
      if (request.filter?.hidden) checkModeratorReads(context.viewer);
      return listEncounters(context.db, request, context.audience);
    },
    standings: (_, request, { db }) => listStandings(db, request),
  },
  Mutation: {
    setLiked: async (_, { input }, { db, viewer }) => ({
      encounter: await setLiked(db, signedIn(viewer).address, input),
    }),
  },
  Encounter: {
    records: (encounter, request, { db }) => listEncounterRecords(db, encounter._id, request),
    recordOf: (encounter, { user }, { db }) => findRecord(db, user, encounter._id),
    wonBy: (encounter, { user }, reader, info) => hasMark(reader, info, 'won', user, encounter._id),
    likedBy: (encounter, { user }, reader, info) => hasMark(reader, info, 'liked', user, encounter._id),
    insights: ({ _id }, _, { db }, info) =>
      then(isPayload(info) ? withCounts(db, encounterStats, cachedBars, { _id }) : cachedBars.get(db, _id), insightsOf),
  },
  User: {
    async standing(user, _, { db }, info) {
      if (user.unranked) return null;
      if (isPayload(info)) await standingWins.flush(db);
      return loadStanding(db, user._id);
    },
    records: (user, request, { db }) => listUserRecords(db, user._id, request),
  },
  EncounterRecord: {
    rank: (record, _, { db }) => rankOf(db, record),
    encounter: ({ encounterId }, _, { db }) => cachedEncounters.get(db, encounterId),
    user: ({ user }, _, { db }) => cachedUsers.get(db, user),
    // Once the budget is overdrawn, its refusal is sent in place of the answer.
    match: ({ record }, _, { db, budget }, info) =>
      getMatch(db, record.matchId, selectsTable(info) ? budget : undefined) as Promise<MatchSummary>,
  },
  Standing: {
    rank: async ({ minusWins }, _, { db }) => (await loadRank(db, -minusWins)) ?? 1,
    user: ({ _id }, _, { db }) => cachedUsers.get(db, _id),
    encountersWon: ({ minusWins }) => -minusWins,
  },
};
