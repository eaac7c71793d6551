import { conditionalUpdates } from '../../src/db/conditional-updates.ts';
import { isOutage } from '../../src/db/errors.ts';
import { act } from '../../src/matches/play/act.ts';
import { startNode } from '../support/node.js';
import { together } from '../support/waiting.js';

const node = await startNode();
const other = await startNode({ mongodbUri: node.mongodbUri });

/** The number of updates in each command that the work sends to a collection. */
async function sizesOf(collection, work) {
  node.commands.length = 0;
  await work();
  return node.commands.filter(({ update }) => update === collection).map(({ updates }) => updates.length);
}

describe('updates that share a command', () => {
  const scores = node.db.mongo.collection('scores');
  const updates = conditionalUpdates(() => scores);
  const raise = (_id, from, update = { $set: { score: from + 1 } }) =>
    updates.batched(node.db, { filter: { _id, score: from }, update });

  beforeEach(async () => {
    await scores.deleteMany({});
    await scores.insertMany([...'abcd'].map((_id) => ({ _id, score: 0 })));
  });

  test('succeed, miss and fail one by one, and insert nothing', async () => {
    let outcomes;
    const sizes = await sizesOf('scores', async () => {
      outcomes = await Promise.allSettled([
        raise('a', 7),
        raise('b', 0),
        raise('missing', 0),
        raise('c', 0, { $push: { score: 1 } }),
        raise('d', 0),
      ]);
    });
    expect(sizes).toEqual([5]);
    expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([
      false,
      true,
      false,
      expect.stringContaining('must be an array'),
      true,
    ]);
    expect(await scores.find().sort('_id').toArray()).toEqual([
      { _id: 'a', score: 0 },
      { _id: 'b', score: 1 },
      { _id: 'c', score: 0 },
      { _id: 'd', score: 1 },
    ]);
  });

  test('keep their places when they are too large for one command', async () => {
    const large = { $set: { score: 1, padding: 'x'.repeat(9 * 2 ** 20) } };
    const sizes = await sizesOf('scores', async () => {
      const outcomes = [raise('a', 7), raise('b', 0, large), raise('c', 0, large), raise('d', 7)];
      expect(await Promise.all(outcomes)).toEqual([false, true, true, false]);
    });
    expect(sizes).toEqual([2, 2]);
    expect(await scores.distinct('_id', { score: 1 })).toEqual(['b', 'c']);
  });

  test('are not called written without their majority, whether or not one missed', async () => {
    const unsatisfiable = conditionalUpdates(() => node.db.mongo.collection('scores', { writeConcern: { w: 2 } }));
    for (const ids of [
      ['a', 'b'],
      ['c', 'missing'],
    ]) {
      const outcomes = await Promise.allSettled(
        ids.map((_id) => unsatisfiable.batched(node.db, { filter: { _id }, update: { $inc: { score: 1 } } })),
      );
      expect(outcomes.map(({ reason }) => reason?.message)).toEqual(
        ids.map(() => expect.stringContaining('Not enough data-bearing nodes')),
      );
    }
  });
});

describe('simultaneous actions on different matches', () => {
  const modifyValue = { instanceId: 41, operation: 'ADD', amount: 1 };
  const raise = ({ id, gameserver }, at = node, idempotencyKey) =>
    act(at.db, gameserver.address, { matchId: id, actions: { modifyValue }, idempotencyKey });
  const versionsOf = (matches) => Promise.all(matches.map(async (match) => (await match.read('version')).version));

  test('are one write, and each applies once though another node has moved or closed some', async () => {
    const matches = await together(4, () => node.match({}));
    const [start] = await versionsOf(matches);
    expect(await sizesOf('matches', () => Promise.all(matches.map((match) => raise(match))))).toEqual([4]);

    await raise(matches[1], other);
    await matches[3].close(true);
    const [closed] = await versionsOf([matches[3]]);
    const outcomes = await Promise.allSettled(matches.map((match) => raise(match)));
    expect(outcomes.map(({ reason }) => reason?.extensions.code)).toEqual([
      undefined,
      undefined,
      undefined,
      'MATCH_CLOSED',
    ]);
    expect(await versionsOf(matches)).toEqual([start + 2, start + 3, start + 2, closed]);
  });

  test('wait for a locked match only once, and are safe to retry', async () => {
    const [locked, ...free] = await together(3, () => node.match({}));
    const [start] = await versionsOf(free);
    await other.db.mongo.client.withSession(async (session) => {
      session.startTransaction();
      await other.db.mongo.collection('matches').updateOne({ _id: locked.id }, { $set: { locked: true } }, { session });
      const first = await Promise.allSettled([free[0], locked, free[1]].map((match) => raise(match, node, 'first')));
      expect(first.map(({ reason }) => isOutage(reason))).toEqual([true, true, true]);

      for (const match of free) await raise(match, node, 'first');
      const waiting = raise(locked, node, 'first');
      await Promise.all(free.map((match) => raise(match, node, 'second')));
      await session.abortTransaction();
      await waiting;
    });
    expect(await versionsOf([locked, ...free])).toEqual([start + 1, start + 2, start + 2]);
  });
});
