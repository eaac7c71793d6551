import { index } from '../../db/maintenance/indexes.ts';
import type { Feature } from '../feature.ts';
import { eventsDropped } from '../feed/expiry.ts';
import { BY_ENCOUNTER, BY_START, MAX_ENCOUNTERS } from './challenge.ts';
import { BY_KEY } from './entry.ts';
import { CHALLENGE_ERASURE } from './erase.ts';
import { countWinsUpTo } from './follow-wins.ts';
import { updateChallenges } from './job.ts';
import { recounts } from './recounts.ts';
import { resolvers } from './resolvers.ts';

const ADMINS_TEXT = 'An admin writes it, not a stranger.';
/** A rank reads the board's bands, and counts within one. A page does that once. */
const RANK_COST = 500;

export const challengesFeature: Feature = {
  resolvers,
  collections: {
    challenges: [{ key: BY_START }, { key: BY_ENCOUNTER }],
    challengeEntries: [{ key: BY_KEY }, index('user', 'challengeId')],
    challengeBoards: [],
    challengeStaleUsers: [index('dueAt'), index('since')],
  },
  shardKeys: { challengeEntries: '_id' },
  erasure: CHALLENGE_ERASURE,
  textRules: {
    'Challenge.name': ADMINS_TEXT,
    'Challenge.description': ADMINS_TEXT,
    'Challenge.imageUrl': ADMINS_TEXT,
  },
  listLengths: { 'Challenge.encounters': MAX_ENCOUNTERS, 'ChallengeEntry.matches': { usually: 3 } },
  costs: {
    Challenge: 8,
    ChallengeEntry: 8,
    'Query.challenge': 100,
    'Challenge.entries': RANK_COST,
    'Challenge.entryOf': RANK_COST,
    'Challenge.triesLeft': 100,
    'ChallengeEntry.matches': 200,
  },
  hooks: [eventsDropped.handledBy(countWinsUpTo)],
  jobs: [{ name: 'update challenges', everyMs: 1000, run: updateChallenges }],
  recounts,
};
