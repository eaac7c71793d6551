// What the web app's pages read beside cards and encounters, and when that needs no database.
import { jest } from '@jest/globals';
import { MAX_CACHED_MARKS } from '../../src/features/gallery/marks.ts';
import { playerId, players } from '../../src/features/gallery/player.ts';
import { AnswerCache } from '../../src/server/http/answer-cache.ts';
import { commandsOf, fromCache } from '../support/database-commands.ts';
import { startNode } from '../support/node.ts';
import { eventually } from '../support/waiting.ts';

const node = await startNode();
const other = await startNode({ mongodbUri: node.mongodbUri });
const designer = await node.user();

beforeEach(() => void jest.spyOn(AnswerCache.prototype, 'isWorthStoring').mockReturnValue(false));
afterEach(() => jest.restoreAllMocks());

const marksOf = ({ address }) => `wonBy(user: "${address}") likedBy(user: "${address}")`;

test("a reader's own marks are cached, and follow a win, a like and a void on every node", async () => {
  const [reader, id] = [await node.user(), await node.encounter(designer)];
  const read = (at) => reader.at(at).ask('encounter', { id }, marksOf(reader));
  async function expectMarks(marks) {
    expect(await read(node)).toEqual(marks);
    await fromCache(node, () => read(node));
    await eventually(async () => expect(await fromCache(other, () => read(other))).toEqual(marks));
  }
  await expectMarks({ wonBy: false, likedBy: false });
  await node.result(reader, id, true);
  await expectMarks({ wonBy: true, likedBy: false });
  await reader.ask('setLiked', { encounterId: id, liked: true });
  await expectMarks({ wonBy: true, likedBy: true });
  const { nodes } = await reader.ask('matches', { filter: { user: reader.address } }, 'nodes { id }');
  await node.admin.ask('voidMatch', { matchId: nodes[0].id, reason: 'Cheated.' });
  await expectMarks({ wonBy: false, likedBy: true });
});

test("a backend reads a user's marks from the database", async () => {
  const [user, backend, id] = [await node.user(), await node.user('BACKEND'), await node.encounter(designer)];
  await fromCache(node, () => user.ask('encounter', { id }, marksOf(user)));
  const commands = await commandsOf(node, () => backend.ask('encounter', { id }, marksOf(user)));
  expect(commands.filter(({ find }) => find === 'players')).toHaveLength(1);
});

test('a repeated like reads its payload from the database, since the node may not have heard of the first', async () => {
  const [user, id] = [await node.user(), await node.encounter(designer)];
  await node.result(user, id, true);
  const setLiked = (at) =>
    user.at(at).ask('setLiked', { encounterId: id, liked: true }, `encounter { ${marksOf(user)} }`);
  await setLiked(node);
  await fromCache(other, () => user.at(other).ask('encounter', { id }, marksOf(user)));
  const commands = await commandsOf(other, async () =>
    expect(await setLiked(other)).toEqual({ encounter: { wonBy: true, likedBy: true } }),
  );
  expect(commands.filter(({ find, txnNumber }) => find === 'players' && !txnNumber)).toHaveLength(1);
});

test('a node keeps none of the history that a revert has read', async () => {
  const match = await node.match({});
  const revert = () => match.gameserver.ask('revertMatch', { matchId: match.id, input: { toVersion: 1 } });
  await revert();
  const commands = await commandsOf(node, revert);
  expect(commands.filter(({ find, projection }) => find === 'matches' && projection?.content)).toHaveLength(1);
});

test('a reader with too many marks to cache gets the right ones', async () => {
  const [reader, won, lost] = [await node.user(), await node.encounter(designer), await node.encounter(designer)];
  const user = reader.address;
  const others = Array.from({ length: MAX_CACHED_MARKS + 1 }, (_, index) => -1 - index);
  await players(node.db).insertMany(
    others.map((encounterId) => ({ _id: playerId(user, encounterId), user, encounterId, won: false, liked: false })),
  );
  await node.result(reader, won, true);
  const { nodes } = await reader.ask('encounters', { filter: { ids: [won, lost] } }, `nodes { ${marksOf(reader)} }`);
  expect(nodes.map(({ wonBy }) => wonBy)).toEqual([true, false]);
});

test.each(['ID', 'PLAYERS'])(
  "the gallery's first page by %s is cached until an encounter is written",
  async (orderBy) => {
    const ids = async (at) =>
      (await at.guest.ask('encounters', { orderBy, direction: 'DESC' }, 'nodes { id }')).nodes.map(({ id }) => id);
    await node.encounter(designer);
    const before = await fromCache(node, () => ids(node));
    await eventually(async () => expect(await fromCache(other, () => ids(other))).toEqual(before));
    const id = await node.encounter(designer);
    expect(await ids(node)).toContain(id);
    await eventually(async () => expect(await ids(other)).toContain(id));
  },
);

test("an encounter's insights and the id of its proof need no database", async () => {
  const [player, id] = [await node.user(), await node.encounter(designer)];
  const read = () => other.guest.ask('encounter', { id }, 'proof { id } insights { winsByTurn { at count } }');
  expect(await fromCache(other, read)).toEqual({ proof: null, insights: { winsByTurn: [] } });
  await node.result(player, id, true);
  const { nodes } = await player.ask('matches', { filter: { encounterId: id } }, 'nodes { id }');
  await eventually(async () =>
    expect(await fromCache(other, read)).toEqual({ proof: nodes[0], insights: { winsByTurn: [{ at: 1, count: 1 }] } }),
  );
});
