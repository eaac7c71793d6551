// The API's operations on a match, as this game needs them.
import { randomUUID } from 'node:crypto';
import type { Outcome } from '../rules/outcome.ts';
import type { Position } from '../rules/position.ts';
import type { Api } from './api.ts';

/** Its `state` is null before the deal, and anything at all if another game plays it. */
export interface Match extends Omit<Position, 'state'> {
  id: string;
  status: string;
  version: number;
  state: unknown;
  user: { address: string };
  encounter: { id: number };
  run: { state: unknown } | null;
}

export type Playable = { encounterId: number } | { adventureId: number };

const MATCH = `
  fragment Played on Match {
    id status version turn state user { address } encounter { id } run { state } effects { kind }
    cards {
      instanceId side zone value valueIfUsed revealedTo stack
      printedCard { id value traits }
      effectiveCard { id value traits effect: parameter(key: "effect") }
      modification {
        effectiveCardId chameleonTargetId value passiveUsed goodOldTimesPassiveUsed expiresOnResolve effectPointer
      }
    }
  }`;

/** `signature` declares the variables, and `call` is a mutation that answers a match. */
async function mutate(api: Api, signature: string, call: string, variables: object): Promise<Match> {
  const query = `mutation (${signature}) { result: ${call} { match { ...Played } } } ${MATCH}`;
  return (await api.ask<{ result: { match: Match } }>(query, variables)).result.match;
}

export async function readMatch(api: Api, id: string): Promise<Match | null> {
  const query = `query ($id: ID!) { match(id: $id) { ...Played } } ${MATCH}`;
  return (await api.ask<{ match: Match | null }>(query, { id })).match;
}

/** Opens the player's match, or resumes the one that is open. */
export function openMatch(api: Api, user: string, playable: Playable): Promise<Match> {
  const input = { ...playable, user, idempotencyKey: randomUUID() };
  return 'encounterId' in playable
    ? mutate(api, '$input: DoEncounterInput!', 'doEncounter(input: $input)', { input })
    : mutate(api, '$input: DoAdventureInput!', 'doAdventure(input: $input)', { input });
}

/** All or nothing, and only on the version that it was planned for. So no move is ever made twice. */
export function applyActions(api: Api, { id, version }: Match, actions: object[], note: string): Promise<Match> {
  return mutate(
    api,
    '$id: ID!, $version: Int!, $key: String!, $actions: [MatchActionInput!]!, $note: String!',
    'applyActions(matchId: $id, expectedVersion: $version, idempotencyKey: $key, actions: $actions, note: $note)',
    { id, version, key: randomUUID(), actions, note },
  );
}

export function revertMatch(api: Api, { id, version }: Match, toVersion: number): Promise<Match> {
  return mutate(
    api,
    '$id: ID!, $version: Int!, $key: String!, $toVersion: Int!',
    'revertMatch(matchId: $id, expectedVersion: $version, idempotencyKey: $key, input: { toVersion: $toVersion })',
    { id, version, key: randomUUID(), toVersion },
  );
}

/** A loss leaves the run's state as it is, so the player keeps what they brought for the next try. */
export function closeMatch(
  api: Api,
  { id, user, encounter, run }: Match,
  { won, score, carried }: Outcome,
): Promise<Match> {
  const result = { won, score, ...(run && won && { runState: { carried } }) };
  const input = { matchId: id, encounterId: encounter.id, user: user.address, ...result, idempotencyKey: id };
  return mutate(api, '$input: CloseEncounterInput!', 'closeEncounter(input: $input)', { input });
}

export async function abandonMatch(api: Api, id: string): Promise<void> {
  await api.ask('mutation ($id: ID!) { abandonMatch(input: { matchId: $id }) { __typename } }', { id });
}

type Summary = Pick<Match, 'id' | 'version' | 'turn' | 'state'>;

/** This gameserver's, without their cards. */
export async function* openMatches(api: Api): AsyncGenerator<Summary> {
  const { address } = await api.viewer();
  const query = `query ($address: Address!, $after: String) {
    matches(filter: { gameserver: $address, statuses: [OPEN] }, first: 50, after: $after) {
      nodes { id version turn state }
      pageInfo { hasNextPage endCursor }
    }
  }`;
  type Page = { nodes: Summary[]; pageInfo: { hasNextPage: boolean; endCursor?: string } };
  for (let pageInfo: Page['pageInfo'] = { hasNextPage: true }; pageInfo.hasNextPage;) {
    const { matches }: { matches: Page } = await api.ask(query, { address, after: pageInfo.endCursor });
    yield* matches.nodes;
    pageInfo = matches.pageInfo;
  }
}
