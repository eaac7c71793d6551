import { randomAddress } from '../../src/features/users/address.ts';
import { commandsOf } from '../support/database-commands.ts';
import { startNode } from '../support/node.ts';
import { codeOf, eventually, refusalOf, together } from '../support/waiting.ts';

const node = await startNode();
const other = await startNode({ mongodbUri: node.mongodbUri });
const { admin, guest } = node;

async function progressOf(player) {
  const { open, won } = await player.ask(
    'viewer',
    {},
    'open: openEncounters { nodes { id } } won: wonEncounters { totalCount nodes { id } }',
  );
  expect(won.totalCount).toBe(won.nodes.length);
  return { open: open.nodes.map(({ id }) => id), won: won.nodes.map(({ id }) => id) };
}

test('a loss closes, a win proves, and the first winner stays', async () => {
  const { encounterId, attempt, player, gameserver, close } = await node.match();
  const standing = () =>
    guest.ask(
      'encounter',
      { id: encounterId },
      `proven provenAt provenBy { address } wonBy(user: "${player.address}") openMatch(user: "${player.address}") { turn cardCount }`,
    );
  expect(await progressOf(player)).toEqual({ open: [encounterId], won: [] });
  expect((await standing()).openMatch).toEqual({ turn: 1, cardCount: 40 });
  await close(false);
  expect(await progressOf(player)).toEqual({ open: [], won: [] });
  expect(await standing()).toEqual({ proven: false, provenAt: null, provenBy: null, wonBy: false, openMatch: null });

  await gameserver.ask('doEncounter', attempt);
  const { match, encounter } = await gameserver.ask(
    'closeEncounter',
    { ...attempt, won: true },
    'encounter { proven } match { status version closedAt }',
  );
  expect(encounter).toMatchObject({ proven: true });
  expect(match).toMatchObject({ status: 'WON', version: 2 });
  for (const user of [player.address, gameserver.address]) {
    await gameserver.ask('doEncounter', { encounterId, user });
    await gameserver.at(other).ask('closeEncounter', { encounterId, user, won: true });
  }
  expect(await standing()).toMatchObject({
    provenAt: match.closedAt,
    provenBy: { address: player.address },
    wonBy: true,
  });
  expect(await progressOf(player)).toEqual({ open: [], won: [encounterId] });
});

test('two nodes open one match, and close it once', async () => {
  const { attempt, gameserver, close } = await node.match();
  await close(false);
  const at = (index) => gameserver.at(index % 2 ? node : other);
  const opened = await together(10, (index) => at(index).ask('doEncounter', attempt, 'resumed match { id }'));
  expect(new Set(opened.map(({ match }) => match.id)).size).toBe(1);
  expect(opened.filter(({ resumed }) => !resumed)).toHaveLength(1);
  const closed = await together(6, (index) => codeOf(at(index).ask('closeEncounter', { ...attempt, won: true })));
  expect(closed.sort()).toEqual([...Array(5).fill('ENCOUNTER_NOT_OPEN'), 'OK']);
});

test('resuming changes the gameserver and nothing else, as later actions show', async () => {
  const match = await node.match({});
  const successor = await node.user('GAMESERVER');
  const before = await match.read('id version updatedAt');
  expect(await successor.at(other).ask('doEncounter', match.attempt, 'resumed match { id version updatedAt }')).toEqual(
    { resumed: true, match: before },
  );
  expect(await match.act('endTurn', { turn: 1 }, { select: 'match { gameserver { address } }' })).toEqual({
    match: { gameserver: { address: successor.address } },
  });
});

test('a payload has the match as it is stored, and so has that of a retry', async () => {
  const { attempt, gameserver, close } = await node.match();
  await close(false);
  const fields = `id status version turn openedAt updatedAt closedAt closedBy { id } gameserver { id } score seed seedHash
    cards { instanceId zone value printedRevision { number } } events { nodes { version kind by { id } } }`;
  async function expectStored(caller, name, input) {
    const { match } = await caller.ask(name, input, `match { ${fields} }`);
    expect(await caller.at(other).ask('match', { id: match.id }, fields)).toEqual(match);
    if (input.idempotencyKey) expect(await caller.at(other).ask(name, input, `match { ${fields} }`)).toEqual({ match });
    return match.id;
  }
  await expectStored(gameserver, 'doEncounter', { ...attempt, idempotencyKey: 'open' });
  await expectStored(await node.user('GAMESERVER'), 'doEncounter', { ...attempt, idempotencyKey: 'resume' });
  await expectStored(gameserver, 'closeEncounter', { ...attempt, won: true, score: 7, idempotencyKey: 'close' });
  await expectStored(gameserver, 'abandonMatch', { matchId: await expectStored(gameserver, 'doEncounter', attempt) });
});

test('opening and closing read a match once, and a first result writes its player once', async () => {
  const { encounterId, gameserver } = await node.match();
  const attempt = { encounterId, user: (await node.user()).address };
  const commands = await commandsOf(node, async () => {
    const { match } = await gameserver.ask('doEncounter', attempt, 'match { id cardCount }');
    await gameserver.ask('closeEncounter', { ...attempt, matchId: match.id, won: false }, 'match { cardCount }');
  });
  const names = commands.map((command) => Object.entries(command)[0].join(' '));
  expect(names.filter((name) => /matches|players/i.test(name))).toEqual([
    'findAndModify latestMatches',
    'insert matches',
    'find matches',
    'update matches',
    'findAndModify players',
  ]);
});

test('a late retry neither opens nor closes another match', async () => {
  const { attempt, gameserver, player, encounterId, close } = await node.match();
  await close(false);
  const open = () => gameserver.ask('doEncounter', { ...attempt, idempotencyKey: 'k' }, 'resumed match { id status }');
  const lose = () => gameserver.ask('closeEncounter', { ...attempt, won: false, idempotencyKey: 'k' }, 'match { id }');
  const { id } = (await open()).match;
  await lose();
  expect(await open()).toEqual({ resumed: false, match: { id, status: 'LOST' } });
  await gameserver.ask('doEncounter', attempt);
  expect(await lose()).toEqual({ match: { id } });
  expect((await progressOf(player)).open).toEqual([encounterId]);
});

test('a result must name what exists, and its own match', async () => {
  const [match, foreign] = [await node.match(), await node.match()];
  const report = (input) =>
    refusalOf(match.gameserver.ask('closeEncounter', { ...match.attempt, won: true, ...input }));
  for (const input of [{ encounterId: -1 }, { user: randomAddress('cc') }, { matchId: 'nope' }])
    expect((await report(input)).code).toBe('NOT_FOUND');
  expect(await codeOf(match.gameserver.ask('doEncounter', { ...match.attempt, user: randomAddress('cc') }))).toBe(
    'NOT_FOUND',
  );
  expect(await report({ matchId: foreign.id })).toMatchObject({ code: 'BAD_USER_INPUT', field: 'matchId' });
  await match.close(false);
  await match.gameserver.ask('doEncounter', match.attempt);
  expect((await report({ matchId: match.id })).code).toBe('MATCH_CLOSED');
});

test('abandoning is neither a win nor a loss', async () => {
  const { id: matchId, player } = await node.match();
  expect(await refusalOf(admin.ask('abandonMatch', { matchId, expectedVersion: 7 }))).toMatchObject({
    code: 'VERSION_CONFLICT',
    version: 1,
  });
  expect(
    await admin.ask('abandonMatch', { matchId, expectedVersion: 1 }, 'match { status version } encounter { proven }'),
  ).toEqual({ match: { status: 'ABANDONED', version: 2 }, encounter: { proven: false } });
  expect(await codeOf(admin.ask('abandonMatch', { matchId }))).toBe('MATCH_CLOSED');
  expect(await progressOf(player)).toEqual({ open: [], won: [] });
});

test('stats count each match once while two nodes fold them, and never hold up a match', async () => {
  const { encounterId, gameserver } = await node.match();
  await together(12, async (index) => {
    const attempt = { encounterId, user: (await node.user()).address };
    const at = gameserver.at(index % 2 ? node : other);
    await at.ask('doEncounter', attempt);
    await at.ask('closeEncounter', { ...attempt, won: index < 5 });
  });
  for (const at of [node, other]) {
    await eventually(async () =>
      expect(await at.guest.ask('encounter', { id: encounterId }, 'stats { attempts wins losses }')).toEqual({
        stats: { attempts: 13, wins: 5, losses: 7 },
      }),
    );
  }
});

test('an encounter stays playable after one of its cards is banned', async () => {
  const [designer, gameserver] = [await node.user(), await node.user('GAMESERVER')];
  const id = await node.card(designer, { status: 'PERMANENT' });
  const encounterId = await node.encounter(designer, { drawlist: await node.drawlist(designer, [id]) });
  await admin.ask('setCardStatus', { id, status: 'BANNED' });
  const { match } = await gameserver.ask(
    'doEncounter',
    { encounterId, user: designer.address },
    'match { card(instanceId: 2) { printedCard { status } } }',
  );
  expect(match.card.printedCard.status).toBe('BANNED');
});

test('matches are listed newest first, by any filter', async () => {
  const { id: first, attempt, player, gameserver, close } = await node.match();
  await close(true);
  const { id: second, openedAt } = (await gameserver.ask('doEncounter', attempt, 'match { id openedAt }')).match;
  const find = async (filter, after) =>
    guest.ask(
      'matches',
      { filter, first: 1, after },
      'totalCount nodes { id ... on Match { cardCount } } pageInfo { endCursor }',
    );

  for (const filter of [
    { user: player.address },
    { gameserver: gameserver.address, statuses: [] },
    { encounterId: attempt.encounterId },
  ]) {
    const page = await find(filter);
    expect(page.totalCount).toBe(2);
    expect(page.nodes).toEqual([{ id: second, cardCount: 40 }]);
    expect((await find(filter, page.pageInfo.endCursor)).nodes).toEqual([{ id: first, cardCount: 40 }]);
  }
  for (const filter of ['statuses: [WON, LOST]', `updatedBefore: "${openedAt}"`]) {
    expect(
      (await player.ask('viewer', {}, `matches(filter: { ${filter} }) { nodes { id turn } }`)).matches.nodes,
    ).toEqual([{ id: first, turn: 1 }]);
  }
});

test('won encounters page past many wins of one', async () => {
  const { id, player, gameserver, encounterId, close } = await node.match();
  await close(true);
  const matches = node.db.mongo.collection('matches');
  const won = await matches.findOne({ _id: id }, { projection: { table: 0 } });
  await matches.insertMany(
    [...Array(1100).keys()].map((index) => ({ ...won, _id: `${id}-${index}`, table: { turn: 1 } })),
  );
  const next = { encounterId: await node.encounter(player), user: player.address };
  await gameserver.ask('doEncounter', next);
  await gameserver.ask('closeEncounter', { ...next, won: true });
  expect((await progressOf(player)).won).toEqual([encounterId, next.encounterId]);
});
