import { jest } from '@jest/globals';
import { AnswerBudget } from '../../src/common/answer-budget.ts';
import { periodOf } from '../../src/features/matches/activity.ts';
import { largeMatch } from '../support/history.ts';
import { startNode } from '../support/node.ts';

const node = await startNode();

/** The replies to the reads of matches that some work makes. */
async function repliesTo(work) {
  const replies = [];
  const note = ({ reply }) => reply.cursor?.ns.endsWith('.matches') && replies.push(JSON.stringify(reply.cursor));
  node.db.mongo.client.on('commandSucceeded', note);
  await work();
  node.db.mongo.client.off('commandSucceeded', note);
  return replies;
}

afterEach(() => jest.restoreAllMocks());

test('a match is read without its table unless the query asks about that', async () => {
  const match = await node.match({});
  const summary = await repliesTo(() => match.read('version turn user { collection { nodes { card { id } } } }'));
  expect(summary).toEqual([expect.not.stringContaining('instances')]);
  expect(await repliesTo(() => match.read('... on Match { cardCount }'))).toEqual([
    expect.stringContaining('instances'),
  ]);
});

test('a large table is charged before it is read, and no number of them is refused', async () => {
  const match = await largeMatch(node);
  const charges = jest.spyOn(AnswerBudget.prototype, 'read');
  expect(await match.read('cardCount')).toEqual({ cardCount: 500 });
  expect(charges.mock.calls[0][0]).toBeGreaterThan(500_000);

  charges.mockReturnValueOnce(false);
  expect(await repliesTo(() => match.read('cardCount'))).toEqual([expect.not.stringContaining('instances')]);

  const budget = new AnswerBudget();
  expect(budget.readBeyondLimit(60 * 2 ** 20)).toBe(true);
  expect(budget.read(32 * 2 ** 20)).toBe(true);
  expect(budget.read(1)).toBe(false);
});

test('a resumed match has not gone quiet, and keeps its version and updatedAt', async () => {
  const match = await node.match({});
  const before = await match.read('version updatedAt');
  const quietSince = async (time) => {
    const filter = { user: match.player.address, updatedBefore: new Date(time).toISOString() };
    return (await node.guest.ask('matches', { filter }, 'totalCount')).totalCount;
  };
  const justAfter = Date.parse(before.updatedAt) + 1;
  expect(await quietSince(justAfter)).toBe(1);

  await match.gameserver.ask('doEncounter', match.attempt);
  expect(await quietSince(justAfter)).toBe(0);
  expect(await quietSince(Date.now() + 1)).toBe(1);
  expect(await match.read('version updatedAt')).toEqual(before);
});

test('a match is active while it is open, for 10 minutes from its last action or resumption', async () => {
  const match = await node.match({});
  const isListed = async (active) =>
    (await node.guest.ask('matches', { filter: { active } }, 'nodes { id }')).nodes.some(({ id }) => id === match.id);
  async function leave() {
    const then = new Date(Date.now() - 11 * 60_000);
    const $set = { updatedAt: then, resumedAt: then, activePeriod: periodOf(then) };
    await node.db.mongo.collection('matches').updateOne({ _id: match.id }, { $set });
  }
  expect(await isListed(true)).toBe(true);
  expect(await isListed(false)).toBe(false);
  await leave();
  expect(await isListed(true)).toBe(false);
  expect(await isListed(false)).toBe(true);
  await match.act('endTurn', { turn: 1 });
  expect(await isListed(true)).toBe(true);
  await leave();
  await match.gameserver.ask('doEncounter', match.attempt);
  expect(await isListed(true)).toBe(true);
  await match.close(true);
  expect(await isListed(true)).toBe(false);
});

test('a match and its recent history come in one read', async () => {
  const match = await node.match({});
  const read = () => match.read('at(version: 1) { cardCount } events { nodes { version } }');
  expect(await repliesTo(read)).toHaveLength(1);
});
