import { GAMESERVERS_TEXT, SERVERS_TEXT } from '../../common/masking.ts';
import { index, partialIndex } from '../../db/maintenance/indexes.ts';
import { MAX_INSTANCES } from '../../rules/deal.ts';
import { MAX_EFFECTS } from '../../rules/effects.ts';
import { KEPT_STEPS } from '../../rules/modification.ts';
import type { Feature } from '../feature.ts';
import { OPEN_BY_PERIOD } from './activity.ts';
import { countWatchedMatches } from './channel.ts';
import { MATCH_ERASURE } from './erase.ts';
import { historyResolvers } from './history/resolvers.ts';
import { noteOpenMatches } from './latest.ts';
import { MAX_ACTIONS } from './play/action-input.ts';
import { playResolvers } from './play/resolvers.ts';
import { dropIndexOfWins } from './proof.ts';
import { recordProofs } from './record-proofs.ts';
import { resolvers } from './resolvers.ts';
import { CLOSED_BY_TIME } from './search.ts';
import { TRIES_IN_ORDER } from './tries.ts';

/** The mutations that change at most one instance. */
const ONE_CARD_ACTIONS = new Set([
  'moveCard',
  'useCard',
  'usePassive',
  'modifyValue',
  'addGlobalEffect',
  'resolveTechnique',
  'setState',
]);

export const matchesFeature: Feature = {
  resolvers: {
    ...resolvers,
    ...historyResolvers,
    Mutation: { ...resolvers.Mutation, ...playResolvers.Mutation },
    Subscription: { ...resolvers.Subscription, ...historyResolvers.Subscription },
    Match: { ...resolvers.Match, ...historyResolvers.Match },
  },
  collections: {
    matches: [
      index('user', 'status', 'encounterId'),
      index('status', '_id'),
      ...['user', 'encounterId', 'gameserver'].map((field) => index(field, 'status', '_id')),
      ...['closedBy', 'runId'].map((field) => partialIndex({ [field]: { $exists: true } }, field, 'status', '_id')),
      ...CLOSED_BY_TIME,
      OPEN_BY_PERIOD,
      TRIES_IN_ORDER,
      index('tail.actors'),
    ],
    matchSegments: [index('matchId', 'version'), index('tail.actors')],
    latestMatches: [index('user')],
  },
  shardKeys: { matches: '_id', matchSegments: 'matchId', latestMatches: '_id' },
  erasure: MATCH_ERASURE,
  textRules: {
    'Match.state': GAMESERVERS_TEXT,
    'Match.secretState': GAMESERVERS_TEXT,
    'Match.seed': SERVERS_TEXT,
    'Match.seedHash': SERVERS_TEXT,
    'MatchSnapshot.state': GAMESERVERS_TEXT,
    'CardInstance.state': GAMESERVERS_TEXT,
    'CardInstance.pile': GAMESERVERS_TEXT,
    'Pile.name': GAMESERVERS_TEXT,
    'Modifier.stat': GAMESERVERS_TEXT,
    'Modifier.label': GAMESERVERS_TEXT,
    'MatchEvent.note': GAMESERVERS_TEXT,
    'MatchEvent.actions': GAMESERVERS_TEXT,
  },
  listLengths: {
    'Match.cards': MAX_INSTANCES,
    'Match.effects': MAX_EFFECTS,
    'Match.piles': { usually: 4 },
    'MatchSnapshot.piles': { usually: 4 },
    'CardInstance.stats': { usually: 4 },
    'CardInstance.modifiers': { usually: 1 },
    'MatchSnapshot.cards': MAX_INSTANCES,
    'MatchSnapshot.effects': MAX_EFFECTS,
    'MatchEvent.actions': MAX_ACTIONS,
    'MatchEvent.changed': { usually: 4 },
    'MatchEvent.gone': MAX_INSTANCES,
    'CardModification.steps': KEPT_STEPS,
    'MatchPayload.changed': ({ parent }) => (ONE_CARD_ACTIONS.has(parent.name) ? 1 : MAX_INSTANCES),
  },
  costs: {
    'Query.match': 5000,
    'Encounter.openMatch': 100,
    'Encounter.proof': 100,
    'Match.at': 1000,
    'Match.events': 2000,
    'MatchEvent.changed': 20,
    'MatchSnapshot.cards': 20,
    'MatchSnapshot.cardCount': 10,
    'MatchSnapshot.card': 10,
    'Match.cards': 20,
    'Match.cardCount': 10,
    'Match.card': 10,
    'Match.piles': 10,
    'MatchSnapshot.piles': 10,
    'Match.checkStack': 100,
    'CardInstance.stat': 4,
    'Card.revisionIn': 100,
  },
  migrations: [recordProofs, noteOpenMatches, dropIndexOfWins],
  gauges: { drawlist_watched_matches: { help: 'Matches that have a subscriber.', read: countWatchedMatches } },
};
