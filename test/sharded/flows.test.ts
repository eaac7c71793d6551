// Two nodes, each at a mongos of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { rankOfKey } from '../../src/features/challenges/bands.ts';
import { entries } from '../../src/features/challenges/entry.ts';
import { SHARD_KEYS } from '../../src/storage/collections.ts';
import { correctionsOf, newChallenge, readBoard } from '../support/challenges.ts';
import { commandsOf, fromCache, untilCachesAreOn } from '../support/database-commands.ts';
import { ADD_ONE, eventsOf, raise, range } from '../support/history.ts';
import { startNode } from '../support/node.ts';
import { openSocket } from '../support/socket.ts';
import { codeOf, eventually, together } from '../support/waiting.ts';
import { SHARDS } from './cluster.ts';
import { emptyShardedUri, moveChunk, shardsOf, startOtherNode, targetsOf } from './support.ts';

const node = await startNode({ mongodbUri: await emptyShardedUri() });
const other = await startOtherNode(node);
const shards = shardsOf(node);

/** Of each command that reads or writes a sharded collection. */
async function targetsOfWork(at, work) {
  const targets = [];
  for (const command of await commandsOf(at, work)) {
    const collection = command.find ?? command.findAndModify ?? command.update ?? command.aggregate;
    if (collection in SHARD_KEYS) targets.push({ collection, shards: (await targetsOf(at, command)).length });
  }
  return targets;
}

describe('plans', () => {
  const oneShard = (...collections) => collections.map((collection) => ({ collection, shards: 1 }));
  const ofMatches = (targets) => targets.filter(({ collection }) => collection !== 'tokens');
  let match;
  beforeAll(async () => {
    match = await node.match({});
    await raise(match, 62);
  });

  test('an action goes to one shard, and so does each step of filling a segment', async () => {
    const act = async () => ofMatches(await targetsOfWork(node, () => match.act('modifyValue', ADD_ONE)));
    expect(await act()).toEqual(oneShard('matches', 'matchSegments', 'matches'));
    expect(await act()).toEqual(oneShard('matches'));
  });

  test('a match and a page of its history are read from one shard', async () => {
    const read = (selection) => targetsOfWork(other, () => match.read(selection, other.guest));
    expect(await read('cards { value }')).toEqual(oneShard('matches'));
    expect(await read('events(first: 20) { nodes { kind } }')).toEqual(oneShard('matches', 'matchSegments'));
  });

  test('opening, resuming and closing a match ask no collection on every shard', async () => {
    await match.close(true);
    const open = () => match.gameserver.ask('doEncounter', { ...match.attempt, idempotencyKey: crypto.randomUUID() });
    const targets = await targetsOfWork(node, () =>
      open()
        .then(open)
        .then(() => match.close(false)),
    );
    expect(targets.map(({ collection }) => collection)).toEqual(
      expect.arrayContaining(['receipts', 'latestMatches', 'matches', 'players']),
    );
    expect(targets.filter((target) => target.shards !== 1)).toEqual([]);
  });

  test('a list of matches asks every shard', async () => {
    expect(await targetsOfWork(node, () => node.guest.ask('matches', {}, 'nodes { id }'))).toEqual([
      { collection: 'matches', shards: SHARDS.length },
    ]);
  });
});

test('of simultaneous openings at two nodes, one opens a match or starts a run, and the others resume it', async () => {
  const { player, gameserver, encounterId } = await node.match();
  const adventureId = await node.adventure(player, [encounterId]);
  for (const [name, input] of [
    ['doEncounter', { encounterId }],
    ['doAdventure', { adventureId }],
  ]) {
    const user = (await node.user()).address;
    const opened = await together(6, (index) =>
      gameserver.at(index % 2 ? node : other).ask(name, { ...input, user }, 'resumed match { id }'),
    );
    expect(opened.filter(({ resumed }) => !resumed)).toHaveLength(1);
    expect(new Set(opened.map(({ match }) => match.id)).size).toBe(1);
  }
});

test('saves that share a command succeed or miss one by one, on both shards', async () => {
  const { gameserver, encounterId } = await node.match();
  const ids = await together(12, async () => {
    const user = (await node.user()).address;
    return (await gameserver.ask('doEncounter', { encounterId, user }, 'match { id }')).match.id;
  });
  const act = (at, matchId) => gameserver.at(at).ask('modifyValue', { matchId, input: { ...ADD_ONE, instanceId: 1 } });
  const before = await node.db.mongo.collection('matches').countDocuments();
  let rounds = 0;
  await Promise.all(ids.map((id) => act(node, id)));
  // Whether saves meet in one turn of the event loop is a matter of luck.
  await eventually(async () => {
    rounds++;
    await Promise.all(ids.slice(6).map((id) => act(other, id)));
    const commands = await commandsOf(node, () => Promise.all(ids.map((id) => act(node, id))));
    const shared = commands
      .filter(({ updates }) => updates?.length > 1)
      .flatMap(({ updates }) => updates.map(({ q }) => q._id));
    expect(shared.filter((id) => ids.indexOf(id) < 6)).not.toEqual([]);
    expect(shared.filter((id) => ids.indexOf(id) >= 6)).not.toEqual([]);
  });
  const versions = await Promise.all(ids.map(async (id) => (await node.guest.ask('match', { id }, 'version')).version));
  expect(versions).toEqual(ids.map((_, index) => 2 + (index < 6 ? rounds : 2 * rounds)));
  expect(await node.db.mongo.collection('matches').countDocuments()).toBe(before);
});

describe('changes', () => {
  test("the caches are on, and drop another node's write", async () => {
    const user = await node.user();
    const alias = async () => (await other.guest.ask('user', { address: user.address }, 'alias')).alias;
    expect(await fromCache(other, alias)).toBeNull();
    await user.ask('editProfile', { alias: 'Ash' });
    await sleep(1000);
    expect(await alias()).toBe('Ash');
    expect(await fromCache(other, alias)).toBe('Ash');
  });

  test('the caches are off while a shard holds the stream back', async () => {
    await untilCachesAreOn(other);
    const admin = shards.west.client.db('admin');
    // Its writes are still acknowledged with w: 1, and none reaches a change stream.
    const holdCommits = (mode) => admin.command({ configureFailPoint: 'disableSnapshotting', mode });
    await holdCommits('alwaysOn');
    try {
      await sleep(1500);
      expect(other.db.changes.current).toBe(false);
    } finally {
      await holdCommits('off');
    }
    await untilCachesAreOn(other);
  });

  test('a subscriber at another node does not wait for the idle shard', async () => {
    const match = await node.match({});
    const client = await openSocket(other.guest);
    client.watch(match.id, 'version');
    await client.nextMatch();
    // Left alone, an idle shard would hold each of these back for up to 10 s.
    for (const version of range(3, 7)) {
      await match.act('modifyValue', ADD_ONE);
      await eventually(() => expect(client.inbox).not.toEqual([]), 1500);
      expect(await client.nextMatch()).toEqual({ version });
    }
  });
});

test('the copies that a moved chunk leaves behind do not count', async () => {
  const { id, player, attempt, encounterId, close } = await node.match();
  await close(true);
  await moveChunk(node, 'matches', { _id: id }, { waitForDelete: false });
  await moveChunk(node, 'players', { _id: `${attempt.user}:${encounterId}` }, { waitForDelete: false });
  await node.admin.ask('voidMatch', { matchId: id, reason: 'A bug.' });
  const copies = await Promise.all(
    Object.values(shards).map((shard) => shard.collection('matches').findOne({ _id: id })),
  );
  expect(copies.map(({ status }) => status).sort()).toEqual(['VOIDED', 'WON']);

  expect(await node.guest.ask('encounter', { id: encounterId }, `wonBy(user: "${player.address}")`)).toEqual({
    wonBy: false,
  });
  expect(await player.ask('viewer', {}, 'wonEncounters { totalCount nodes { id } }')).toEqual({
    wonEncounters: { totalCount: 0, nodes: [] },
  });
  const filter = { ids: [encounterId], notWonBy: player.address };
  expect((await node.guest.ask('encounters', { filter }, 'nodes { id }')).nodes).toEqual([{ id: encounterId }]);
});

test('both nodes work out a challenge, whose entries are spread', async () => {
  const encounterId = await node.encounter(await node.user());
  const challenge = await newChallenge(node, [encounterId], { tries: 1 });
  const players = await together(8, () => node.user());
  const [best] = await together(8, (index) => node.result(players[index], encounterId, true, { score: -index }));
  await node.result(players[7], encounterId, true, { score: 9 });
  const scores = () => readBoard(other.guest, challenge, 'score');
  await eventually(async () => expect(await scores()).toEqual(range(0, 7).map((index) => ({ score: 0 - index }))));

  await moveChunk(node, 'challengeEntries', { _id: `${challenge.id}:${players[0].address}` }, { waitForDelete: false });
  await node.admin.ask('voidMatch', { matchId: best, reason: 'A bug.' });
  const last = `entries(first: 2, around: "${players[7].address}") { totalCount nodes { rank } }`;
  await eventually(async () =>
    expect(await other.guest.ask('challenge', { id: challenge.id }, last)).toEqual({
      entries: { totalCount: 7, nodes: [{ rank: 6 }, { rank: 7 }] },
    }),
  );
  expect((await correctionsOf(node)).filter(({ subject }) => subject.includes('challenge'))).toEqual([]);
});

test.each([true, false])(
  'a rank reads only its band from the shards, with the cluster time known: %s',
  async (known) => {
    const challengeId = 1000 + Number(known);
    const keyAt = (place) => String(place).padStart(4, '0');
    const all = range(1, 2000).map((place) => ({ _id: `${challengeId}:${place}`, challengeId, key: keyAt(place) }));
    await entries(node.db).insertMany(all);
    const bands = [
      { from: '', count: 1950 },
      { from: keyAt(1951), count: 50 },
    ];
    await node.db.collection('challengeBoards').insertOne({ _id: challengeId, bands });
    const keysRead = async () => {
      const statuses = await Promise.all(Object.values(shards).map((shard) => shard.command({ serverStatus: 1 })));
      return statuses.reduce((sum, { metrics }) => sum + metrics.queryExecutor.scanned, 0);
    };
    jest.spyOn(node.db.changes, 'knowsClusterTime', 'get').mockReturnValue(known);
    const before = await keysRead();
    expect(await rankOfKey(node.db, challengeId, keyAt(2000))).toBe(2000);
    expect((await keysRead()) - before).toBeLessThan(1000);
    await entries(node.db).deleteMany({ challengeId });
    await node.db.collection('challengeBoards').deleteOne({ _id: challengeId });
  },
);

test('a player wins a run, likes its encounter, and is erased from every shard', async () => {
  const { player: designer, gameserver, encounterId } = await node.match();
  const player = await node.user();
  const adventureId = await node.adventure(designer, [encounterId]);
  const { match, run } = await gameserver.ask(
    'doAdventure',
    { adventureId, user: player.address },
    'match { id } run { id }',
  );
  await gameserver.ask('closeEncounter', { encounterId, user: player.address, won: true });
  await player.ask('setLiked', { encounterId, liked: true });
  expect(await other.guest.ask('run', { id: run.id }, 'status')).toEqual({ status: 'WON' });
  expect(await eventsOf(other.guest, match.id, 'kind')).toEqual([{ kind: 'OPENED' }, { kind: 'CLOSED' }]);
  await eventually(async () =>
    expect(await other.guest.ask('encounter', { id: encounterId }, 'proven stats { winners likes }')).toEqual({
      proven: true,
      stats: { winners: 1, likes: 1 },
    }),
  );

  await node.admin.ask('eraseUser', { user: player.address });
  expect(await codeOf(player.ask('viewer'))).toBe('UNAUTHENTICATED');
  await eventually(async () => {
    for (const name of Object.keys(SHARD_KEYS))
      expect(JSON.stringify(await node.db.mongo.collection(name).find().toArray())).not.toContain(player.address);
  }, 45_000);
}, 120_000);
