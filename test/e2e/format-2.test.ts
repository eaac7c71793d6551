import { MongoClient } from 'mongodb';
import { runAs } from '../cli/client.ts';
import { Caller } from '../support/caller.ts';
import { atEnd } from '../support/scratch.ts';
import { refusalOf } from '../support/waiting.ts';
import { expectWhole, notesOf, restoreBackup } from './released-backup.ts';

test('a backup of format 2 opens whole, with its keys, its picture and its unfinished work', async () => {
  const mongodbUri = await restoreBackup(2);
  const client = new MongoClient(mongodbUri);
  atEnd(() => client.close());
  // The fixture's receipts are as old as it is, and would expire before the test could try them.
  await client
    .db()
    .collection('receipts')
    .updateMany({}, { $currentDate: { createdAt: true } });
  const { node, auditor } = await expectWhole(notesOf(2), { mongodbUri });
  await expectMatchGoesOn(node, auditor);
});

/** The backup's open match of 85 versions. */
async function expectMatchGoesOn(node, admin) {
  const matchId = '01a2aef27215002639a9f3a7';
  const { secret } = await admin.ask('createUser', { roles: ['GAMESERVER'] }, 'secret');
  const gameserver = new Caller(node.origin, secret);
  const play = async (actions, rest) =>
    (await gameserver.ask('applyActions', { matchId, actions, ...rest }, 'match { version }')).match.version;

  // The fingerprint that format 2 took of these actions and this note.
  const receipt = { key: 'old', input: 'v3fSBhQWq8BRu0kYQs9-odQorrCAqSsGrxAfRONDQ-8', changedIds: [] };
  await node.db.mongo.collection('matches').updateOne({ _id: matchId }, { $push: { receipts: receipt } });
  const deck = { side: 'PLAYER', zone: 'DECK' };
  const retried = [
    { addCards: { ...deck, cardIds: [1], state: 7 } },
    { arrangeZone: { ...deck, instanceIds: [42] } },
    { drawCards: { side: 'PLAYER' } },
    { moveCard: { instanceId: 42, zone: 'BOARD' } },
    { moveCards: { instanceIds: [42], zone: 'HAND' } },
  ];
  expect(await play(retried, { idempotencyKey: 'old', note: 'Draw.' })).toBe(85);

  const read = () =>
    gameserver.ask(
      'match',
      { id: matchId },
      'seedHash card(instanceId: 2) { stat(name: "cost") printedRevision { number } }',
    );
  const { stat: cost } = (await read()).card;
  await admin.ask('reviseCards', { cards: [{ id: 1, value: 77, cost: 77 }] });
  expect((await refusalOf(play([{ shuffleZone: deck }]))).reason).toBe('NO_SEED');
  await play([
    { addCards: { ...deck, cardIds: [1], pile: 'late' } },
    { addModifier: { instanceIds: [2], stat: 'cost', amount: 1, until: 'REMOVED' } },
  ]);
  expect(await read()).toEqual({ seedHash: null, card: { stat: cost + 1, printedRevision: { number: 1 } } });
  await gameserver.ask('revertMatch', { matchId, input: { toVersion: 3 } });
  await gameserver.ask('abandonMatch', { matchId });
  expect((await runAs(node.guest, 'matches', 'verify', matchId)).stdout).toContain('from the deal, in 88 versions.');
}
