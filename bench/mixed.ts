// The workload MIXED: a public's reads, while matches on the encounters that it reads are played, won and counted.
import { setTimeout as sleep } from 'node:timers/promises';
import { repeated } from './measure.ts';
import type { Dataset } from './seed.ts';
import type { Server } from './servers.ts';
import { newUser, type Operation } from './workloads.ts';

/** Half are an encounter's DETAIL, and half are the BROWSE that begins with it. */
const POPULAR_PAGES = 50;
const POPULAR_SHARE = 0.9;
const SIGNED_IN_SHARE = 0.2;
const READERS = 50;
const MATCHES = 16;
const ACTIONS_A_MATCH = 10;
const ACTION_MS = 100;

export interface Read {
  operation: Operation;
  place: number;
  secret: string | undefined;
}

export function newReaders(drawlist: Server): Promise<string[]> {
  return repeated(READERS, async () => (await newUser(drawlist)).secret);
}

function popularPlace(): number {
  const places = POPULAR_PAGES / 2;
  return Math.floor(Math.random() * places) / places;
}

export function nextRead(readers: string[]): Read {
  return {
    operation: Math.random() < 0.5 ? 'DETAIL' : 'BROWSE',
    place: Math.random() < POPULAR_SHARE ? popularPlace() : Math.random(),
    secret: Math.random() < SIGNED_IN_SHARE ? readers[Math.floor(Math.random() * readers.length)] : undefined,
  };
}

/**
 * Plays through a node of its own, so that a measured server's CPU is that of its reads and of hearing of the changes. The
 * function that it returns ends the play, and gives the number of wins.
 */
export async function startPlay(drawlist: Server, data: Dataset): Promise<() => Promise<number>> {
  const { secret } = await newUser(drawlist, ['GAMESERVER']);
  let [wins, stopped] = [0, false];

  async function playMatch(user: string): Promise<void> {
    const input = { encounterId: 1 + Math.floor(popularPlace() * data.encounters), user };
    const { doEncounter } = await drawlist.ask<{ doEncounter: { match: { id: string } } }>(
      'mutation($input: DoEncounterInput!) { doEncounter(input: $input) { match { id } } }',
      { input },
      secret,
    );
    for (let turn = 1; turn <= ACTIONS_A_MATCH; turn++) {
      await sleep(2 * ACTION_MS * Math.random());
      await drawlist.ask(
        'mutation($id: ID!, $turn: Int!) { endTurn(matchId: $id, input: { turn: $turn }) { match { version } } }',
        { id: doEncounter.match.id, turn },
        secret,
      );
    }
    await drawlist.ask(
      'mutation($input: CloseEncounterInput!) { closeEncounter(input: $input) { encounter { proven } } }',
      { input: { ...input, won: true } },
      secret,
    );
    wins++;
  }

  const players = await repeated(MATCHES, () => newUser(drawlist));
  const playing = Promise.all(
    players.map(async ({ user }) => {
      while (!stopped) await playMatch(user.address);
    }),
  );
  return async () => ((stopped = true), await playing, wins);
}
