// A gameserver in small: it opens an encounter, plays a turn and reports the result.
//
//   GAMESERVER_TOKEN=dl_… npx tsx examples/gameserver.ts URL ENCOUNTER_ID PLAYER_ADDRESS
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

interface Answer<Data> {
  data: Data;
  errors?: { message: string; extensions: { code: string; retryAfter?: number } }[];
}

interface Match {
  id: string;
  status: string;
  turn: number;
  version: number;
}

const TRIES = 6;
const WORTH_RETRYING = ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR', 'RATE_LIMITED'];

const [url = '', encounterId, user] = process.argv.slice(2);
const token = process.env.GAMESERVER_TOKEN;

/** Answers nothing if no answer came. The call may then have been applied or not. */
async function post<Data>(body: string): Promise<Answer<Data> | undefined> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body,
      signal: AbortSignal.timeout(15_000),
    });
    return (await response.json()) as Answer<Data>;
  } catch {
    return undefined;
  }
}

/** Every try has the same `$key`, so the mutation takes effect once, however many of them arrive. */
async function mutate<Data>(query: string, variables: object): Promise<Data> {
  const body = JSON.stringify({ query, variables: { ...variables, key: randomUUID() } });
  for (let tries = 1; ; tries++) {
    const answer = await post<Data>(body);
    const error = answer?.errors?.[0];
    if (answer && !error) return answer.data;
    const cause = error ? `${error.extensions.code}: ${error.message}` : `No answer from ${url}.`;
    if (tries === TRIES || (error && !WORTH_RETRYING.includes(error.extensions.code))) throw new Error(cause);
    console.error(`${cause} Trying again.`);
    await sleep(1000 * (error?.extensions.retryAfter ?? 0.1 * 2 ** tries));
  }
}

async function open(attempt: object): Promise<Match> {
  const { doEncounter } = await mutate<{ doEncounter: { match: Match } }>(
    `mutation Open($encounterId: Int!, $user: Address!, $key: String!) {
      doEncounter(input: { encounterId: $encounterId, user: $user, idempotencyKey: $key }) {
        match { id status turn version }
      }
    }`,
    attempt,
  );
  return doEncounter.match;
}

/** The whole turn applies or none of it, and only to the version that it was planned for. */
async function playTurn({ id, turn, version }: Match): Promise<Match> {
  // Instance 1 is the encounter's headquarter, and 2 the top of its deck.
  const actions = [
    { drawCards: { side: 'ENCOUNTER', count: 1 } },
    { addGlobalEffect: { kind: 'FLASHY_SHOW' } },
    { useCard: { instanceId: 2 } },
    { moveCard: { instanceId: 2, zone: 'BOARD' } },
    { setState: { instanceId: 1, state: { health: 0 } } },
    { endTurn: { turn } },
  ];
  const { applyActions } = await mutate<{ applyActions: { match: Match } }>(
    `mutation Turn($id: ID!, $actions: [MatchActionInput!]!, $version: Int!, $key: String!) {
      applyActions(matchId: $id, actions: $actions, expectedVersion: $version, idempotencyKey: $key) {
        match { id status turn version }
      }
    }`,
    { id, actions, version },
  );
  return applyActions.match;
}

async function reportWin(attempt: object, { id }: Match): Promise<Match> {
  const { closeEncounter } = await mutate<{ closeEncounter: { match: Match } }>(
    `mutation Close($encounterId: Int!, $user: Address!, $id: ID!, $key: String!) {
      closeEncounter(input: { encounterId: $encounterId, user: $user, matchId: $id, won: true, idempotencyKey: $key }) {
        match { id status turn version }
      }
    }`,
    { ...attempt, id },
  );
  return closeEncounter.match;
}

try {
  if (!token || !user)
    throw new Error('Usage: GAMESERVER_TOKEN=dl_… npx tsx examples/gameserver.ts URL ENCOUNTER_ID PLAYER_ADDRESS');
  const attempt = { encounterId: Number(encounterId), user };
  const { id, status, turn, version } = await reportWin(attempt, await playTurn(await open(attempt)));
  console.log(`Match ${id} is ${status} in turn ${turn}, at version ${version}.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
