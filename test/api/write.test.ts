// What a feature's author gets without asking: no write, however it is made, leaves a stale answer on its node.
import { jest } from '@jest/globals';
import { ChangeFeed } from '../../src/db/cache/changes/feed.ts';
import { transaction } from '../../src/db/writing/transaction.ts';
import { cachedCards, cards } from '../../src/features/cards/card.ts';
import { write } from '../../src/features/write.ts';
import { startNode } from '../support/node.ts';
import { together } from '../support/waiting.ts';

const node = await startNode();
const { db } = node;
// The caches stay on, and the change stream cannot be what refreshes them.
await db.changes.stop();
jest.spyOn(ChangeFeed.prototype, 'current', 'get').mockReturnValue(true);

const $set = { name: 'Mink' };
const RENAMES = {
  updateOne: (all, _id) => all.updateOne({ _id }, { $set }),
  updateMany: (all, _id) => all.updateMany({ _id: { $in: [_id] } }, { $set }),
  findOneAndUpdate: (all, _id) => all.findOneAndUpdate({ _id }, { $set }),
  replaceOne: async (all, _id) => all.replaceOne({ _id }, { ...(await all.findOne({ _id })), ...$set }),
  bulkWrite: (all, _id) => all.bulkWrite([{ updateOne: { filter: { _id }, update: { $set } } }]),
  'a range of ids': (all, _id) => all.updateMany({ _id: { $gte: _id } }, { $set }),
  'a filter without ids': (all) => all.updateMany({ name: 'Otter' }, { $set }),
};
const DELETES = {
  deleteOne: (all, _id) => all.deleteOne({ _id }),
  deleteMany: (all, _id) => all.deleteMany({ $or: [{ _id }] }),
  findOneAndDelete: (all, _id) => all.findOneAndDelete({ _id }),
};
const INSERTS = {
  insertOne: (all, card) => all.insertOne(card),
  insertMany: (all, card) => all.insertMany([card]),
  bulkWrite: (all, document) => all.bulkWrite([{ insertOne: { document } }]),
};

async function cachedAnswer(id) {
  // It is the second answer that is stored.
  for (let count = 0; count < 2; count++) await node.guest.ask('card', { id }, 'name');
  const card = await node.guest.ask('card', { id }, 'name');
  expect(node.logged.at(-1).cached).toBe(true);
  return card;
}

describe.each([
  ['alone', (work) => work(cards(db))],
  ['in a transaction', (work) => transaction(db, (tx) => work(cards(tx)))],
])('a write %s shows at once', (_, run) => {
  test.each([
    ...Object.entries(RENAMES).map((entry) => [...entry, $set]),
    ...Object.entries(DELETES).map((entry) => [...entry, null]),
  ])('with %s', async (_, change, expected) => {
    const id = await node.publicCard(node.admin);
    expect(await cachedAnswer(id)).toEqual({ name: 'Otter' });
    await run((all) => change(all, id));
    expect(await cachedAnswer(id)).toEqual(expected);
  });

  test.each(Object.entries(INSERTS))('with an insert by %s', async (_, insert) => {
    const card = await cards(db).findOneAndDelete({ _id: await node.publicCard(node.admin) });
    expect(await cachedAnswer(card._id)).toBeNull();
    await run((all) => insert(all, card));
    expect(await cachedAnswer(card._id)).toEqual({ name: 'Otter' });
  });
});

test('a transaction reads its own write through the cache, and nobody else does, nor anyone after it has failed', async () => {
  const _id = await node.publicCard(node.admin);
  const failing = transaction(db, async (tx) => {
    await cards(tx).updateOne({ _id }, { $set });
    expect((await cachedCards.get(tx, _id)).name).toBe('Mink');
    expect((await cachedCards.get(db, _id)).name).toBe('Otter');
    throw new Error('It fails.');
  });
  await expect(failing).rejects.toThrow('It fails.');
  expect((await cachedCards.get(db, _id)).name).toBe('Otter');
});

test('the work, its receipt and its audit entry are stored once, or not at all', async () => {
  const _id = await node.card(node.admin, { value: 0 });
  const subject = `CARD:${_id}`;
  function raise(input, afterwards = () => {}) {
    const options = { mutation: 'editCard', by: { address: 'someone' }, receipt: { key: 'once', input } };
    return write(db, { ...options, audit: { subject, input } }, async (tx) => {
      const { value } = await cards(tx).findOneAndUpdate({ _id }, { $inc: { value: input.by } });
      afterwards();
      return value + input.by;
    });
  }
  const fail = () => {
    throw new Error('It fails.');
  };
  await expect(raise({ by: 5 }, fail)).rejects.toThrow('It fails.');
  expect(await together(3, () => raise({ by: 2 }))).toEqual([2, 2, 2]);
  await expect(raise({ by: 5 })).rejects.toMatchObject({ extensions: { code: 'IDEMPOTENCY_KEY_REUSED' } });
  expect((await cachedCards.get(db, _id)).value).toBe(2);
  expect(await db.collection('auditLog').countDocuments({ subject })).toBe(1);
});
