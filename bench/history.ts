// What a match's history takes to store and to read.
import { BSON, MongoClient } from 'mongodb';
import { load, median, printTable, repeated } from './measure.ts';
import type { Dataset } from './seed.ts';
import { checked, type Server, startDrawlist } from './servers.ts';
import { cpuDuring } from './usage.ts';
import { CONNECTIONS, requestOf, takeSeat } from './workloads.ts';

const VERSIONS = 5000;
const MIXED_TURNS = 100;
const READ_VERSIONS = [50, 2500, VERSIONS];
const READS_A_ROUND = 300;

const AT = `query AT($id: ID!, $version: Int!) {
  match(id: $id) { at(version: $version) { turn cards { instanceId side zone value } } } }`;

export async function matchHistory(folder: string, data: Dataset, rounds: number): Promise<void> {
  const server = await startDrawlist(folder, data.uri);
  const mongo = new MongoClient(data.uri);
  try {
    const seat = await takeSeat(server, 2);
    const [long = '', mixed = ''] = seat.matchIds;
    await repeated(VERSIONS - 2, async () =>
      checked(await server.post(...requestOf('PLAY', data, seat, 0, Math.random()))),
    );
    await repeated(MIXED_TURNS, (index) => playTurn(server, seat.secret, mixed, index + 1));
    printTable('Stored bytes an event', [
      { Play: 'PLAY', ...(await storedBytes(mongo, long)) },
      { Play: 'Mixed turns', ...(await storedBytes(mongo, mixed)) },
    ]);
    await timeSnapshots(server, mongo, long, rounds);
  } finally {
    await Promise.all([mongo.close(), server.stop()]);
  }
}

/** Ten calls of one action each. */
async function playTurn(server: Server, secret: string, id: string, turn: number): Promise<void> {
  const instanceId = 41 + (turn % 40);
  const actions = [
    { moveCard: { instanceId, zone: 'DECK' } },
    { drawCards: { side: 'PLAYER' } },
    { addGlobalEffect: { kind: 'FLASHY_SHOW' } },
    { useCard: { instanceId } },
    { moveCard: { instanceId, zone: 'BOARD' } },
    { modifyValue: { instanceId, operation: 'ADD', amount: 2 } },
    { addCards: { side: 'ENCOUNTER', zone: 'BOARD', cardIds: [2] } },
    { removeCards: { instanceIds: [80 + turn] } },
    { setState: { state: { phase: 'main', health: { player: 20, encounter: turn } } } },
    { endTurn: { turn } },
  ];
  const query = `mutation($id: ID!, $action: MatchActionInput!) { applyActions(matchId: $id, actions: [$action]) { __typename } }`;
  for (const action of actions) await server.ask(query, { id, action }, secret);
}

/** The match's tail and its segments, with the tables that those hold, before the database compresses them. */
async function storedBytes(mongo: MongoClient, matchId: string): Promise<Record<string, number>> {
  const match = await mongo
    .db()
    .collection<{ _id: string; version: number; tail: object }>('matches')
    .findOne({ _id: matchId });
  if (!match) throw new Error(`Match ${matchId} is missing.`);
  const segments = await mongo.db().collection('matchSegments').find({ matchId }).toArray();
  const bytes = [match.tail, ...segments].reduce<number>((sum, each) => sum + BSON.calculateObjectSize(each), 0);
  return { Events: match.version, 'Bytes an event': bytes / match.version };
}

async function timeSnapshots(server: Server, mongo: MongoClient, id: string, rounds: number): Promise<void> {
  const read = (version: number): ReturnType<typeof cpuDuring> =>
    cpuDuring(server, mongo, READS_A_ROUND, () =>
      load(READS_A_ROUND, CONNECTIONS, () => server.ask(AT, { id, version })),
    );
  const [, ...measured] = await repeated(rounds + 1, () =>
    repeated(READ_VERSIONS.length, (index) => read(READ_VERSIONS[index] as number)),
  );
  const totals = measured.map((round) => round.map(({ cpu, databaseCpu }) => cpu + databaseCpu));
  printTable(
    `A snapshot of 80 cards, in a match of ${VERSIONS.toLocaleString('en-US')} versions`,
    READ_VERSIONS.map((version, index) => ({
      Version: version,
      'CPU µs': median(measured.map((round) => round[index]?.cpu ?? NaN)),
      'Database CPU µs': median(measured.map((round) => round[index]?.databaseCpu ?? NaN)),
      'Both ÷ version 50': median(totals.map((round) => (round[index] ?? NaN) / (round[0] ?? NaN))).toFixed(2),
    })),
  );
}
