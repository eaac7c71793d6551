import type { Dataset } from './seed.ts';
import { ADMIN_SECRET, type Server } from './servers.ts';

export const CONNECTIONS = 16;
export const WORKLOADS = ['FIRST', 'MINE', 'TABLE', 'DETAIL', 'BROWSE', 'MIXED', 'PLAY'] as const;
export type Workload = (typeof WORKLOADS)[number];
/** The workloads that repeat one of the operations below. */
export type Operation = 'DETAIL' | 'BROWSE' | 'PLAY';

const QUERIES: Record<Operation, string> = {
  DETAIL: `query DETAIL($id: Int!) {
    encounter(id: $id) { id name proven owner { address alias } drawlist { id name type status value cost owner { address alias } } } }`,
  BROWSE: `query BROWSE($after: String) {
    encounters(first: 20, after: $after) {
      nodes { id name proven owner { address alias } headquarter { id name } stats { attempts wins losses } }
      pageInfo { hasNextPage endCursor } } }`,
  PLAY: `mutation PLAY($matchId: ID!, $input: ModifyValueInput!) {
    modifyValue(matchId: $matchId, input: $input) { match { version } changed { instanceId value } } }`,
};

/** A gameserver with an open match of 80 cards for each connection. */
export interface Seat {
  secret: string;
  matchIds: string[];
}

export async function newUser(
  drawlist: Server,
  roles: string[] = [],
): Promise<{ secret: string; user: { address: string } }> {
  const query = 'mutation($roles: [Role!]!) { createUser(input: { roles: $roles }) { secret user { address } } }';
  return (
    await drawlist.ask<{ createUser: { secret: string; user: { address: string } } }>(query, { roles }, ADMIN_SECRET)
  ).createUser;
}

export async function takeSeat(drawlist: Server, count = CONNECTIONS): Promise<Seat> {
  const { secret } = await newUser(drawlist, ['GAMESERVER']);
  const matchIds = [];
  while (matchIds.length < count)
    matchIds.push((await openTable(drawlist, secret, (await newUser(drawlist)).user.address, 1)).id);
  return { secret, matchIds };
}

/** Opens a match, and puts 40 cards on the player's board. `secret` is a gameserver's. */
export async function openTable(
  drawlist: Server,
  secret: string,
  user: string,
  encounterId: number,
): Promise<{ id: string; version: number }> {
  const opened = await drawlist.ask<{ doEncounter: { match: { id: string } } }>(
    'mutation($input: DoEncounterInput!) { doEncounter(input: $input) { match { id } } }',
    { input: { encounterId, user } },
    secret,
  );
  const { addCards } = await drawlist.ask<{ addCards: { match: { id: string; version: number } } }>(
    `mutation($id: ID!, $cardIds: [Int!]!) {
      addCards(matchId: $id, input: { side: PLAYER, zone: BOARD, cardIds: $cardIds }) { match { id version } } }`,
    { id: opened.doEncounter.match.id, cardIds: Array.from({ length: 40 }, (_, index) => index + 1) },
    secret,
  );
  return addCards.match;
}

/** `place`, from 0 to 1, chooses the encounter, the cursor or the card. */
export function requestOf(
  workload: Operation,
  data: Dataset,
  seat: Seat,
  connection: number,
  place: number,
): [body: object, secret: string | undefined] {
  const variables = {
    DETAIL: () => ({ id: 1 + Math.floor(place * data.encounters) }),
    BROWSE: () => ({
      after: Buffer.from(JSON.stringify(['encounters', Math.floor(place * (data.encounters - 20))])).toString(
        'base64url',
      ),
    }),
    PLAY: () => ({
      matchId: seat.matchIds[connection],
      input: { instanceId: 41 + Math.floor(place * 4), operation: 'ADD', amount: 1 },
    }),
  }[workload]();
  return [
    { operationName: workload, query: QUERIES[workload], variables },
    workload === 'PLAY' ? seat.secret : undefined,
  ];
}
