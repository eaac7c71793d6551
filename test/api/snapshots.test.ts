// A page and its ranks are several reads. In each test here a write comes after a request's first read, before any other.
import { jest } from '@jest/globals';
import { SNAPSHOT_MS } from '../../src/db/reading/snapshot.ts';
import { QueuedTask } from '../../src/server/scheduler/queued-task.ts';
import { newChallenge, runChallengeJobs } from '../support/challenges.ts';
import { commandsOf, untilCachesAreOn } from '../support/database-commands.ts';
import { untilTasksAreDone } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { eventually, together } from '../support/waiting.ts';

const node = await startNode();
const { admin, guest } = node;
const designer = await node.user();
await untilCachesAreOn(node);

const realNow = performance.now.bind(performance);

/**
 * Answers what `ask` does. Its reads are made one at a time, and `write` after the first that is in a snapshot. To the node
 * the write takes `writeMs`, however busy the machine is.
 */
async function during(write, ask, writeMs = 0) {
  const { read } = QueuedTask.prototype;
  let [queue, written] = [Promise.resolve(), false];
  jest.spyOn(QueuedTask.prototype, 'read').mockImplementation(function (command) {
    if (written === 'under way') return read.call(this, command);
    return (queue = queue.then(async () => {
      const sentBefore = node.commands.length;
      const result = await read.call(this, command);
      if (!written && node.commands.slice(sentBefore).some(isSnapshotRead)) {
        written = 'under way';
        const startedAt = realNow();
        await write();
        const shiftMs = startedAt + writeMs - realNow();
        jest.spyOn(performance, 'now').mockImplementation(() => realNow() + shiftMs);
        written = true;
      }
      return result;
    }));
  });
  const answer = await ask().finally(() => jest.restoreAllMocks());
  expect(written).toBe(true);
  return answer;
}

const isSnapshotRead = ({ readConcern, txnNumber }) => readConcern?.level === 'snapshot' && !txnNumber;

describe("a challenge's entries and an encounter's records", () => {
  /** Nine players, with scores from 0 down to -8. */
  async function newBoard() {
    const encounterId = await node.encounter(designer);
    const challenge = await newChallenge(node, [encounterId]);
    const players = await together(9, () => node.user());
    await together(9, (index) => node.result(players[index], encounterId, true, { score: -index }));
    await runChallengeJobs(node);
    const toTheTop = (player) => () =>
      node.result(player, encounterId, true, { score: 1 }).then(() => runChallengeJobs(node));
    return { ids: { challenge: challenge.id, encounter: encounterId }, players, toTheTop };
  }

  test.each([
    ['challenge', 'entryOf', 'entries'],
    ['encounter', 'recordOf', 'records'],
  ])('%s: nobody is ahead of themselves, or missing from the page around them', async (type, own, list) => {
    const { ids, players, toTheTop } = await newBoard();
    const ask = (selection) => () => guest.ask(type, { id: ids[type] }, `it: ${selection}`);
    const askOwn = ask(`${own}(user: "${players[8].address}") { rank }`);
    expect(await during(toTheTop(players[8]), askOwn)).toEqual({ it: { rank: 9 } });
    expect(await askOwn()).toEqual({ it: { rank: 1 } });

    const askAround = ask(`${list}(first: 3, around: "${players[4].address}") { nodes { rank user { address } } }`);
    const { it } = await during(toTheTop(players[4]), askAround);
    expect(it.nodes).toEqual(
      [3, 4, 5].map((place) => ({ rank: place + 2, user: { address: players[place].address } })),
    );
  });

  test('a rank is right though someone just ahead moves to the top while it is read', async () => {
    const { ids, players, toTheTop } = await newBoard();
    const selection = `entries(first: 0) { totalCount } entryOf(user: "${players[8].address}") { rank }`;
    const { entryOf } = await during(toTheTop(players[7]), () =>
      guest.ask('challenge', { id: ids.challenge }, selection),
    );
    expect(entryOf).toEqual({ rank: 9 });
  });
});

test('a later page of the standings has a user once, though they gain a win', async () => {
  const encounterIds = await together(3, () => node.encounter(designer));
  const [first, second] = (await together(2, () => node.user())).sort((a, b) => (a.address < b.address ? -1 : 1));
  const win = async (player, encounterId, encountersWon) => {
    await node.result(player, encounterId, true);
    await eventually(async () =>
      expect(await guest.ask('user', { address: player.address }, 'standing { encountersWon }')).toEqual({
        standing: { encountersWon },
      }),
    );
  };
  for (const encounterId of encounterIds) await node.result(first, encounterId, true);
  await node.result(second, encounterIds[0], true);
  await win(second, encounterIds[1], 2);
  const { endCursor } = (await guest.ask('standings', { first: 1 }, 'pageInfo { endCursor }')).pageInfo;
  const { nodes } = await during(
    () => win(second, encounterIds[2], 3),
    () => guest.ask('standings', { first: 2, after: endCursor }, 'nodes { rank encountersWon user { address } }'),
  );
  expect(nodes.filter(({ user }) => user.address === second.address)).toMatchObject([{ rank: 2, encountersWon: 2 }]);
});

test.each([
  ['ID', 'TRIAL', 'PERMANENT'],
  ['ID', 'PERMANENT', 'TRIAL'],
  ['NAME', 'TRIAL', 'PERMANENT'],
  ['NAME', 'PERMANENT', 'TRIAL'],
])('by %s, an own and held card is usable once while it goes from %s to %s', async (orderBy, from, to) => {
  const owner = await node.user();
  const id = await node.card(owner, { status: 'PERMANENT' });
  await node.grant(owner, id, 1);
  await admin.ask('setCardStatus', { id, status: from });
  const page = await during(
    () => admin.ask('setCardStatus', { id, status: to }),
    () => owner.ask('cards', { filter: { usableBy: owner.address }, orderBy }, 'nodes { id } totalCount'),
  );
  expect(page).toEqual({ nodes: [{ id }], totalCount: 1 });
});

test("a filter by a user's cards, likes or wins agrees with the rest of the answer", async () => {
  const [user, id, cardId] = [
    await node.user(),
    await node.encounter(designer),
    await node.card(designer, { status: 'PERMANENT' }),
  ];
  const { address } = user;
  const listed = (write, list, filter) =>
    during(write, async () => {
      const query = `{ standings { totalCount } it: ${list}(filter: { ${filter} }) { nodes { id } totalCount } }`;
      return (await guest.query(query)).it;
    });
  const none = { nodes: [], totalCount: 0 };
  expect(await listed(() => node.grant(user, cardId, 1), 'cards', `usableBy: "${address}"`)).toEqual(none);
  const win = () => node.result(user, id, true);
  expect(await listed(win, 'encounters', `ids: [${id}], notWonBy: "${address}"`)).toEqual({
    nodes: [{ id }],
    totalCount: 1,
  });
  const like = () => user.ask('setLiked', { encounterId: id, liked: true });
  expect(await listed(like, 'encounters', `likedBy: "${address}"`)).toEqual(none);
});

test('a request that outlasts its snapshot takes a new one, and so names no user who has been erased', async () => {
  const [player, id] = [await node.user(), await node.encounter(designer)];
  await node.result(player, id, true);
  async function erase() {
    await admin.ask('eraseUser', { user: player.address }, 'user { address }');
    await untilTasksAreDone(node);
  }
  const query = `{ standings { totalCount } encounter(id: ${id}) { records { nodes { user { address } } } } }`;
  const { encounter } = await during(erase, () => guest.query(query), SNAPSHOT_MS + 1);
  expect(encounter.records.nodes).toEqual([{ user: { address: expect.not.stringContaining(player.address) } }]);
});

test('a payload shows its own write, though the payload before it has failed and left reads running', async () => {
  const [user, ids] = [await node.user(), await together(2, () => node.encounter(designer))];
  for (const id of ids) await node.result(user, id, true);
  const failing = `records(first: 2) { nodes { user { records(first: 2) { totalCount nodes { rank } } } } } bad: records(after: "x") { totalCount }`;
  for (const liked of [true, false, true]) {
    const { data } = await user.send(`mutation {
      a: setLiked(input: { encounterId: ${ids[0]}, liked: true }) { encounter { ${failing} } }
      b: setLiked(input: { encounterId: ${ids[1]}, liked: ${liked} }) { encounter { likedBy(user: "${user.address}") } } }`);
    expect(data.b.encounter.likedBy).toBe(liked);
  }
});

test("what is read from a request's snapshot is not cached if it has been written since", async () => {
  const [reader, id] = [await node.user(), await node.encounter(designer)];
  await node.result(designer, id, true);
  const won = `wonBy(user: "${reader.address}")`;
  // The reader's marks are first asked for below the list, so after the win.
  await during(
    () => node.result(reader, id, true),
    () => reader.ask('encounter', { id }, `owner { ownedEncounters(first: 100) { nodes { ${won} } } }`),
  );
  expect(await reader.ask('encounter', { id }, won)).toEqual({ wonBy: true });
});

test("a request's later reads name the instant of its first, and the next request has its own", async () => {
  const instants = async () => {
    const commands = await commandsOf(node, () => guest.ask('standings', {}, 'totalCount nodes { rank }'));
    return commands.filter(isSnapshotRead).map(({ readConcern }) => readConcern.atClusterTime);
  };
  await node.result(await node.user(), await node.encounter(designer), true);
  await eventually(async () => expect(await instants()).toHaveLength(3));
  const [first, second, third] = await instants();
  expect([first, third]).toEqual([undefined, second]);
  await node.user();
  expect((await instants())[1].greaterThan(second)).toBe(true);
});
