import { startNode } from '../support/node.js';
import { eventually } from '../support/waiting.js';
import { brokenInvariants } from './checker.js';
import { startWorkload } from './workload.js';

test('the checker passes an undisturbed run, and catches each kind of damage', async () => {
  const node = await startNode();
  const { ledger, seen, stop } = await startWorkload(node);
  await eventually(
    () =>
      expect(
        new Set([...ledger.matches.values()].map(({ status }) => status)).size + Math.min(seen.acknowledged, 300),
      ).toBe(303),
    40_000,
  );
  await stop();
  const broken = () => brokenInvariants(node.guest, ledger);
  await eventually(async () => {
    expect(await broken()).toEqual([]);
    expect(seen.unexpected).toEqual([]);
  });

  const [cards, encounters, holdings, matches] = ['cards', 'encounters', 'holdings', 'matches'].map((name) =>
    node.db.mongo.collection(name),
  );
  const [encounter, match] = [await encounters.findOne({ proven: true }), await matches.findOne({ status: 'WON' })];
  const damages = {
    'each card once': async () => cards.insertOne({ ...(await cards.findOne()), _id: 1_000_000 }),
    'granted = held + spent': () =>
      holdings.updateOne({ user: ledger.users[0], cardId: ledger.sold[0] }, { $inc: { count: 1 } }, { upsert: true }),
    'no draft in a drawlist': () => cards.updateOne({ _id: encounter.drawlist[0] }, { $set: { status: 'DRAFT' } }),
    'proven where won': () => encounters.updateOne({ _id: encounter._id }, { $set: { proven: false } }),
    'stats equal the matches': () => encounters.updateOne({ _id: encounter._id }, { $inc: { 'stats.wins': 1 } }),
    'one event for each version': () => matches.updateOne({ _id: match._id }, { $pop: { 'tail.events': -1 } }),
    'each match, action and result once': () =>
      matches.updateOne({ _id: match._id }, { $set: { 'table.instances.0.modification.value': 99 } }),
    'each encounter once': () => encounters.insertOne({ ...encounter, _id: 1_000_000 }),
    'one open match': async () => {
      await matches.dropIndex('user_1_encounterId_1');
      await matches.insertMany(['a', 'b'].map((_id) => ({ ...match, _id, status: 'OPEN' })));
    },
  };
  for (const [invariant, damage] of Object.entries(damages)) {
    expect(await broken()).not.toContain(invariant);
    await damage();
    await eventually(async () => expect(await broken()).toContain(invariant));
  }
}, 120_000);
