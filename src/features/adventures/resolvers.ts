import type { GraphQLResolveInfo } from 'graphql';
import type { AnswerBudget } from '../../common/answer-budget.ts';
import { type MaybePromise, then } from '../../common/maybe-promise.ts';
import { type Database, perView } from '../../db/database.ts';
import { longTextReader, parametersReader } from '../../db/reading/long-text.ts';
import type { Resolvers } from '../../generated/schema.ts';
import { cachedEncounters } from '../encounters/encounter.ts';
import { currentStats, isPayload, withCounts } from '../encounters/payload-stats.ts';
import { getMatch, listMatches } from '../matches/search.ts';
import { selectsTable } from '../matches/selection.ts';
import { asCreator } from '../users/quota.ts';
import { cachedUsers } from '../users/user.ts';
import { checkModeratorReads, signedIn, withRole } from '../users/viewer.ts';
import { adventureStats, type CachedAdventure, cachedAdventures, type Chapter, encounterIdOf } from './adventure.ts';
import { createAdventure, editAdventure } from './design.ts';
import { abandonRun, doAdventure } from './play.ts';
import { runsThatPassed, runsThatReached } from './progress.ts';
import { getRun, loadRun } from './run.ts';
import {
  findOpenRun,
  hasWonAdventure,
  listAdventures,
  listAdventuresWith,
  listOwnedAdventures,
  listRuns,
} from './search.ts';

const readDescription = longTextReader('adventures', 'description');
const readImageUrl = longTextReader('adventures', 'imageUrl');
const readParameters = parametersReader('adventures');
const readStories = longTextReader<'stories', (string | null)[]>('adventures', 'stories');
const readState = longTextReader('runs', 'state');

const storiesRead = perView(() => new Map<CachedAdventure, MaybePromise<(string | null)[] | null>>());

/** All stories of an adventure are one text in the database, which is charged to the budget once. */
function storyOf(
  { adventure, number }: Chapter,
  request: { db: Database; budget: AnswerBudget },
): MaybePromise<string | null | undefined> {
  const read = storiesRead(request.db);
  const stories = read.get(adventure) ?? readStories(adventure, request);
  read.set(adventure, stories);
  return then(stories, (all) => all?.[number - 1]);
}

function chapterOf(db: Database, adventureId: number, number: number): MaybePromise<Chapter> {
  return then(cachedAdventures.get(db, adventureId), (adventure) => ({ adventure, number }));
}

/** A mutation's payload counts its own change. */
function withCurrentCounts(db: Database, chapter: Chapter, info: GraphQLResolveInfo): MaybePromise<Chapter> {
  if (!isPayload(info)) return chapter;
  return withCounts(db, adventureStats, cachedAdventures, chapter.adventure).then((adventure) => ({
    ...chapter,
    adventure,
  }));
}

export const resolvers: Resolvers = {
  Query: {
    adventure: (_, { id }, { db }) => cachedAdventures.find(db, id),
    adventures: (_, request, context) => {
      if (request.filter?.hidden) checkModeratorReads(context.viewer);
      return listAdventures(context.db, request, context.audience);
    },
    run: (_, { id }, { db }) => loadRun(db, id),
  },
  Mutation: {
    createAdventure: async (_, { input }, { db, viewer, site }) => ({
      adventure: await createAdventure(db, asCreator(viewer, site), input),
    }),
    editAdventure: async (_, { input }, { db, viewer, site }) => ({
      adventure: await editAdventure(db, asCreator(viewer, site), input),
    }),
    doAdventure: (_, { input }, { db, viewer }) => doAdventure(db, withRole(viewer, 'GAMESERVER').address, input),
    abandonRun: async (_, { input }, { db, viewer }) => ({ run: await abandonRun(db, signedIn(viewer), input.id) }),
  },
  Adventure: {
    replaces: ({ replacesId }, _, { db }) => (replacesId ? cachedAdventures.get(db, replacesId) : null),
    replacedBy: ({ replacedById }, _, { db }) => (replacedById ? cachedAdventures.get(db, replacedById) : null),
    id: (adventure) => adventure._id,
    owner: (adventure, _, { db }) => cachedUsers.get(db, adventure.owner),
    description: (adventure, _, context) => readDescription(adventure, context),
    imageUrl: (adventure, _, context) => readImageUrl(adventure, context),
    parameters: (adventure, _, context) => readParameters(adventure, context),
    chapters: (adventure) => adventure.encounterIds.map((_, index) => ({ adventure, number: index + 1 })),
    chapterCount: (adventure) => adventure.encounterIds.length,
    stats: (adventure, _, { db }, info) =>
      isPayload(info) ? currentStats(db, adventureStats, cachedAdventures, adventure) : adventure.stats,
    proof: ({ proofId }, _, { db }) => (proofId ? getRun(db, proofId) : null),
    openRun: (adventure, { user }, { db }) => findOpenRun(db, user, adventure._id),
    wonBy: (adventure, { user }, { db }) => hasWonAdventure(db, user, adventure._id),
  },
  Chapter: {
    encounter: (chapter, _, { db }) => cachedEncounters.get(db, encounterIdOf(chapter)),
    story: (chapter, _, context) => storyOf(chapter, context),
    reached: (chapter, _, { db }, info) => then(withCurrentCounts(db, chapter, info), runsThatReached),
    passed: (chapter, _, { db }, info) => then(withCurrentCounts(db, chapter, info), runsThatPassed),
  },
  Run: {
    id: (run) => run._id,
    adventure: (run, _, { db }) => cachedAdventures.get(db, run.adventureId),
    user: (run, _, { db }) => cachedUsers.get(db, run.user),
    chapter: (run, _, { db }) => chapterOf(db, run.adventureId, run.chapter),
    state: (run, _, context) => readState(run, context),
    openMatch: ({ openMatchId }, _, { db, budget }, info) =>
      openMatchId ? getMatch(db, openMatchId, selectsTable(info) ? budget : undefined) : null,
    matches: (run, request, { db, budget }, info) =>
      listMatches(db, request, selectsTable(info) ? budget : undefined, { runId: run._id }),
  },
  User: {
    ownedAdventures: (user, request, { db, audience }) => listOwnedAdventures(db, user._id, request, audience),
    runs: (user, request, { db }) => listRuns(db, user._id, request),
  },
  Encounter: {
    adventures: (encounter, request, { db }) => listAdventuresWith(db, encounter._id, request),
  },
  Match: {
    run: ({ runId }, _, { db }) => (runId ? getRun(db, runId) : null),
    chapter: async ({ runId, chapter }, _, { db }) =>
      runId && chapter ? chapterOf(db, (await getRun(db, runId)).adventureId, chapter) : null,
  },
};
