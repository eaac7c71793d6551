// Matches that were played before there was a history.
import { readFileSync } from 'node:fs';
import { Caller } from '../support/caller.ts';
import { drawlistInHost } from '../support/command.ts';
import { fixture } from '../support/fixtures.ts';
import { eventsOf, raise, range, WHOLE_INSTANCE } from '../support/history.ts';
import { startNode } from '../support/node.ts';
import { emptyDatabaseUri } from '../support/scratch.ts';
import { openSocket } from '../support/socket.ts';
import { refusalOf } from '../support/waiting.ts';

const { secret, retries, everything } = JSON.parse(readFileSync(fixture('format-1.json'), 'utf8'));
const [open, won] = ['OPEN', 'WON'].map((status) => everything.matches.find((match) => match.status === status));

const mongodbUri = emptyDatabaseUri();
await drawlistInHost(['restore', fixture('format-1.jsonl.gz')], { env: { MONGODB_URI: mongodbUri } });
const node = await startNode({ mongodbUri, adminToken: '' });
const gameserver = new Caller(node.origin, secret);
const { guest } = node;
const EVENT = 'version kind turn createdAt by { address } actions gone table { status cardCount }';

test('a closed match has one event, which stands for all of it, and proves its encounter', async () => {
  const migrated = { version: 2, kind: 'MIGRATED', turn: 1, createdAt: won.closedAt, by: null, actions: [], gone: [] };
  const event = { ...migrated, table: { status: 'WON', cardCount: 40 } };
  expect(await eventsOf(guest, won.id, EVENT)).toEqual([event]);
  expect((await eventsOf(guest, won.id, 'changed { id }'))[0].changed).toHaveLength(40);
  expect(await guest.ask('match', { id: won.id }, 'firstVersion closedBy { id } at(version: 1) { turn }')).toEqual({
    firstVersion: 2,
    closedBy: null,
    at: null,
  });
  expect((await guest.ask('encounters', {}, 'nodes { proof { id } extraCards { id } }')).nodes).toEqual(
    [null, null, { id: won.id }].map((proof) => ({ proof, extraCards: [] })),
  );

  const client = await openSocket(guest);
  client.start(`subscription { matchEvents(id: "${won.id}") { ${EVENT} } }`);
  expect((await client.next()).payload.data.matchEvents).toEqual(event);
  expect((await client.next()).type).toBe('complete');
});

test('it cannot be played again, and its log says why it is short', async () => {
  const run = (command) => drawlistInHost(['matches', command, won.id, '--url', node.origin]);
  expect(await run('verify')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The history starts at version 2, so the match cannot be played again'),
  });
  expect((await run('log')).stdout).toContain('The play up to here was not recorded.\n     The player wins.');
});

test('an open match goes on from its version, knows its keys, and can be taken back to there', async () => {
  const { id } = open;
  const TABLE = `turn state effects { kind } cards { ${WHOLE_INSTANCE} }`;
  const migrated = await eventsOf(gameserver, id, EVENT);
  const table = await gameserver.ask('match', { id }, TABLE);
  const [, repeat] = retries.find(([name]) => name === 'applyActions');
  expect(await gameserver.ask('applyActions', repeat, 'match { version }')).toEqual({ match: { version: 3 } });

  await raise({ id, gameserver }, 70);
  const revert = (toVersion) =>
    gameserver.ask('revertMatch', { matchId: id, input: { toVersion } }, `match { ${TABLE} }`);
  expect((await refusalOf(revert(2))).message).toContain('the versions 3 to 73');
  expect((await revert(3)).match).toEqual(table);
  await gameserver.ask('abandonMatch', { matchId: id });

  const events = await eventsOf(gameserver, id, EVENT);
  expect(events.map(({ version }) => version)).toEqual(range(3, 75));
  expect(events.slice(0, 1)).toEqual(migrated);
  expect(migrated).toMatchObject([{ kind: 'MIGRATED', createdAt: open.updatedAt, table: { status: 'OPEN' } }]);
});

test('an open match that is only closed gets both events', async () => {
  const stored = node.db.mongo.collection('matches');
  await stored.insertOne({ ...(await stored.findOne({ _id: won.id })), _id: 'idle', status: 'OPEN', closedAt: null });
  await gameserver.ask('abandonMatch', { matchId: 'idle' });
  expect(await eventsOf(guest, 'idle', 'version kind table { status }')).toEqual([
    { version: 2, kind: 'MIGRATED', table: { status: 'OPEN' } },
    { version: 3, kind: 'CLOSED', table: { status: 'ABANDONED' } },
  ]);
});
