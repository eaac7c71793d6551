// The backup was made by a node whose clock was in 2200, so MongoDB finds nothing in it expired. This one's goes on from there.
import { runAs } from '../cli/client.ts';
import { Caller } from '../support/caller.ts';
import { startReceiver } from '../support/receiver.ts';
import { atEnd } from '../support/scratch.ts';
import { codeOf, eventually } from '../support/waiting.ts';
import { expectWhole, notesOf, restoreBackup } from './released-backup.ts';

test('a backup of format 3 opens whole, and its sign-ins, webhooks, matches and challenges go on', async () => {
  const notes = notesOf(3);
  const receiver = await startReceiver();
  atEnd(receiver.close);
  const aheadMs = Date.parse(notes.now) - Date.now();
  const { node, auditor } = await expectWhole(
    notes,
    { mongodbUri: await restoreBackup(3), ...receiver.flags },
    { seed: (db) => void (db.now = () => new Date(Date.now() + aheadMs)) },
  );

  await eventually(() => expect(new Set(receiver.taken().map(({ id }) => id))).toEqual(new Set(notes.undelivered)));
  const player = new Caller(node.origin, notes.signedInByBackend);
  expect(await player.ask('viewer', {}, 'alias')).toEqual({ alias: 'Ash' });

  // They shuffle and win the open match, and revoke the backend's token.
  for (const { query, data } of notes.writes) expect(await auditor.query(query)).toEqual(data);
  for (const { query, data } of notes.readsAfterWrites)
    await eventually(async () => expect(await auditor.query(query)).toEqual(data));
  expect(await codeOf(player.ask('viewer'))).toBe('UNAUTHENTICATED');
  expect((await runAs(node.guest, 'matches', 'verify', notes.openMatchId)).stdout).toContain('from the deal');
});
