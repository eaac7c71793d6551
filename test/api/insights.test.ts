import { isDeepStrictEqual } from 'node:util';
import { transaction } from '../../src/db/writing/transaction.ts';
import { recountInsights } from '../../src/features/gallery/count-insights.ts';
import { suspend, untilTasksAreDone } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { expectPagesAround } from '../support/plain-count.ts';
import { codeOf, eventually, together } from '../support/waiting.ts';

const node = await startNode();
const { guest, admin } = node;
const [owner, gameserver] = [await node.user(), await node.user('GAMESERVER')];
const strike = (matchId) => admin.ask('voidMatch', { matchId, reason: 'Forged.' });

describe('insights', () => {
  const INSIGHTS = 'insights { lossesByDraw { at count } winsByTurn { at count } lossesByTurn { at count } }';

  /** `interrupt` is called before each of the recount's transactions. */
  async function recountAfter(_id, interrupt) {
    const { db } = node;
    const transact = async (work) => (await interrupt(), transaction(db, work));
    return recountInsights.correctInSteps(db, await db.collection('encounters').find({ _id }).toArray(), transact);
  }

  test("a loss is marked by the drawlist's cards that are out of the deck, however they left it", async () => {
    const [player, encounterId] = [await node.user(), await node.encounter(owner)];
    await node.result(owner, encounterId, false);
    const attempt = { encounterId, user: player.address };
    const matchId = (await gameserver.ask('doEncounter', attempt, 'match { id }')).match.id;
    const actions = [
      { drawCards: { side: 'ENCOUNTER', count: 3 } },
      { moveCard: { instanceId: 2, zone: 'DECK' } },
      { removeCards: { instanceIds: [40] } },
      { moveCard: { instanceId: 39, side: 'PLAYER', zone: 'DECK' } },
      { addCards: { side: 'ENCOUNTER', zone: 'DECK', cardIds: [await node.publicCard(owner)] } },
      ...Array.from({ length: 50 }, (_, index) => ({ endTurn: { turn: index + 1 } })),
    ];
    await gameserver.ask('applyActions', { matchId, actions });
    const later = Array.from({ length: 55 }, (_, index) => ({ endTurn: { turn: index + 51 } }));
    await gameserver.ask('applyActions', { matchId, actions: later });
    await node.result(await node.user(), encounterId, true, { turn: 2 });

    const closed = await gameserver.ask('closeEncounter', { ...attempt, won: false }, `encounter { ${INSIGHTS} }`);
    const winsByTurn = [{ at: 2, count: 1 }];
    expect(closed.encounter.insights).toEqual({
      lossesByDraw: [{ at: 5, count: 1 }],
      winsByTurn,
      lossesByTurn: [{ at: 100, count: 1 }],
    });

    await strike(matchId);
    await eventually(async () =>
      expect((await guest.ask('encounter', { id: encounterId }, INSIGHTS)).insights).toEqual({
        lossesByDraw: [],
        winsByTurn,
        lossesByTurn: [],
      }),
    );
  });

  test('recount reads old results outside its transaction, and takes no void meanwhile for a wrong count', async () => {
    const [player, encounterId] = [await node.user(), await node.encounter(owner)];
    const ids = [];
    for (const turn of [1, 2, 3]) ids.push(await node.result(player, encounterId, true, { turn }));
    const { mongo } = node.db;
    await mongo
      .collection('matches')
      .updateMany({ _id: { $in: ids.slice(0, 2) } }, { $set: { closedAt: new Date(0) } });
    await mongo.collection('encounters').updateOne({ _id: encounterId }, { $inc: { 'insights.winsByTurn:2': 5 } });

    // The void comes between the two readings.
    let voiding;
    const corrections = await recountAfter(encounterId, () => (voiding ??= strike(ids[0])));
    expect(corrections).toEqual([{ subject: `encounter ${encounterId}`, field: 'winsByTurn:2', was: 6, is: 1 }]);
  });

  test('recount gives up on results that are voided during every count', async () => {
    const [player, encounterId] = [await node.user(), await node.encounter(owner)];
    const ids = [];
    while (ids.length < 5) ids.push(await node.result(player, encounterId, false));
    await node.db.mongo.collection('matches').updateMany({ encounterId }, { $set: { closedAt: new Date(0) } });
    await expect(recountAfter(encounterId, () => strike(ids.pop()))).rejects.toThrow('voided during each of 5 counts');
  });

  test('a result writes its counts with one command, and not to the encounter', async () => {
    const [player, encounterId] = [await node.user(), await node.encounter(owner)];
    await node.result(owner, encounterId, true);
    node.commands.length = 0;
    await node.result(player, encounterId, true);
    const { lsid, txnNumber } = node.commands.find(({ findAndModify }) => findAndModify === 'players');
    const ofClose = node.commands.filter((each) => isDeepStrictEqual([each.lsid, each.txnNumber], [lsid, txnNumber]));
    expect(ofClose.filter(({ insert }) => insert === 'statDeltas')).toHaveLength(1);
    expect(ofClose.filter(({ update }) => update === 'encounters')).toEqual([]);
  });

  test('a run that is abandoned between chapters has reached the next, and a voided one counts nowhere', async () => {
    const [player, encounterId] = [await node.user(), await node.encounter(owner)];
    const adventureId = await node.adventure(owner, [encounterId, encounterId]);
    async function play({ address: user }, won) {
      const { run, match } = await gameserver.ask('doAdventure', { adventureId, user }, 'run { id } match { id }');
      await gameserver.ask('closeEncounter', { encounterId, user, won });
      return { runId: run.id, matchId: match.id };
    }
    const CHAPTERS = 'chapters { reached passed }';
    const counts = ({ chapters }) => chapters.flatMap(({ reached, passed }) => [reached, passed]);

    await play(owner, true);
    const first = await play(player, true);
    const { run } = await player.ask('abandonRun', { id: first.runId }, `run { adventure { ${CHAPTERS} } }`);
    expect(counts(run.adventure)).toEqual([1, 1, 1, 0]);

    await play(player, false);
    await strike(first.matchId);
    await eventually(async () =>
      expect(counts(await guest.ask('adventure', { id: adventureId }, CHAPTERS))).toEqual([1, 0, 0, 0]),
    );
  });
});

describe('leaderboards', () => {
  test('`around` centres a user as far as the ends allow, and gives way to `after`', async () => {
    const [players, encounterId] = [await together(7, () => node.user()), await node.encounter(owner)];
    for (const [score, player] of players.entries()) await node.result(player, encounterId, true, { score });
    await eventually(() =>
      expectPagesAround(guest, [...players, owner], { encounterIds: [encounterId], sizes: [1, 3, 4, 20] }),
    );

    const page = async (given) =>
      (
        await guest.query(
          `{ encounter(id: ${encounterId}) { records(around: "${players[3].address}" ${given}) { nodes { rank } pageInfo { endCursor } } } }`,
        )
      ).encounter.records;
    const { nodes, pageInfo } = await page('first: 3');
    expect(nodes).toEqual([{ rank: 3 }, { rank: 4 }, { rank: 5 }]);
    expect((await page(`after: "${pageInfo.endCursor}"`)).nodes).toEqual([{ rank: 6 }, { rank: 7 }]);
    expect((await page('first: 0')).nodes).toEqual([]);
  });

  test('`hideAll` takes a user off, through a late win and a void, until `unhideAll`', async () => {
    const [cheater, honest, encounterId] = [await node.user(), await node.user(), await node.encounter(owner)];
    const proof = await node.result(cheater, encounterId, true, { score: 5 });
    const forged = await node.result(cheater, encounterId, true, { score: 9 });
    const second = await node.result(honest, encounterId, true, { score: 1 });
    const attempt = { encounterId, user: cheater.address };
    const late = (await gameserver.ask('doEncounter', attempt, 'match { id }')).match.id;
    const shows = (matchIds, standing) =>
      eventually(async () => {
        const found = await guest.ask(
          'encounter',
          { id: encounterId },
          'records { nodes { rank match { id } } } stats { winners } proof { id }',
        );
        const nodes = matchIds.map((id, index) => ({ rank: index + 1, match: { id } }));
        expect(found).toEqual({ records: { nodes }, stats: { winners: 2 }, proof: { id: proof } });
        const user = await guest.ask(
          'user',
          { address: cheater.address },
          'standing { encountersWon } records { totalCount }',
        );
        expect(user).toEqual({ standing, records: { totalCount: matchIds.length - 1 } });
        const board = await guest.ask('standings', { first: 100 }, 'nodes { user { address } }');
        expect(board.nodes.some(({ user }) => user.address === cheater.address)).toBe(standing !== null);
      });

    await suspend(admin, cheater, { hideAll: true });
    await untilTasksAreDone(node);
    await gameserver.ask('closeEncounter', { ...attempt, won: true, score: 7 });
    await shows([second], null);
    await strike(forged);
    await admin.ask('reinstateUser', { user: cheater.address });
    await shows([second], null);
    await admin.ask('reinstateUser', { user: cheater.address, unhideAll: true });
    await shows([late, second], { encountersWon: 1 });
  });
});

test('matches of a span come by the time of their close, from its start to before its end', async () => {
  const [player, encounterId] = [await node.user(), await node.encounter(owner)];
  const at = (second) => new Date(Date.UTC(2001, 0, 1, 0, 0, second));
  const ids = [];
  for (const second of [2, 1, 1, 3, 0]) {
    ids.push(await node.result(player, encounterId, second !== 2));
    await node.db.mongo.collection('matches').updateOne({ _id: ids.at(-1) }, { $set: { closedAt: at(second) } });
  }
  await gameserver.ask('doEncounter', { encounterId, user: player.address });

  async function list(filter) {
    const found = [];
    for (let page = { hasNextPage: true }; page.hasNextPage;) {
      const request = { filter, first: 1, after: page.endCursor };
      const { nodes, pageInfo } = await guest.ask(
        'matches',
        request,
        'nodes { id } pageInfo { hasNextPage endCursor }',
      );
      found.push(...nodes.map(({ id }) => ids.indexOf(id)));
      page = pageInfo;
    }
    return found;
  }
  for (const filter of [{}, { encounterId }, { user: player.address }])
    expect(await list({ ...filter, closedAfter: at(1), closedBefore: at(3) })).toEqual([0, 2, 1]);
  expect(await list({ encounterId, closedBefore: at(3), statuses: ['WON', 'OPEN'] })).toEqual([2, 1, 4]);
  expect(await list({ encounterId, closedAfter: at(2) })).toEqual([3, 0]);

  const after = Buffer.from('["-closed matches","never","1"]').toString('base64url');
  expect(await codeOf(guest.ask('matches', { filter: { closedAfter: at(0) }, after }, 'nodes { id }'))).toBe(
    'BAD_USER_INPUT',
  );
});
