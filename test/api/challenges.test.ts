import { connect } from '../../src/client/package.ts';
import { setMeta } from '../../src/db/writing/meta.ts';
import { transaction } from '../../src/db/writing/transaction.ts';
import { rankOfKey, readBands } from '../../src/features/challenges/bands.ts';
import { findEntry } from '../../src/features/challenges/board.ts';
import { countAgain } from '../../src/features/challenges/count.ts';
import { finalizeNext } from '../../src/features/challenges/finalize.ts';
import { staleUsers } from '../../src/features/challenges/stale-users.ts';
import { dropOldEvents } from '../../src/features/feed/expiry.ts';
import { correctionsOf, ENTRY, newChallenge, readBoard, runChallengeJobs, stopClock } from '../support/challenges.ts';
import { commandsOf, untilCachesAreOn } from '../support/database-commands.ts';
import { snippetOf } from '../support/docs.ts';
import { readFeedNow } from '../support/feed.ts';
import { collectionsHolding, hide, suspend, untilTasksAreDone } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { walk } from '../support/pages.ts';
import { upload } from '../support/pictures.ts';
import { codeOf, eventually, refusalOf, together } from '../support/waiting.ts';

const node = await startNode();
const { admin, guest } = node;
const clock = stopClock(node);
const [designer, gameserver] = await Promise.all([node.user(), node.user('GAMESERVER')]);
const drawlist = await node.drawlist(designer);
const newEncounter = (input) => node.encounter(designer, { drawlist, ...input });
const [dam, mill] = [await newEncounter({ name: 'Dam' }), await newEncounter({ name: 'Mill' })];

const read = ({ id }, selection, caller = guest) => caller.ask('challenge', { id }, selection);
const edit = async ({ id }, input, selection = 'id') =>
  (await admin.ask('editChallenge', { id, ...input }, `challenge { ${selection} }`)).challenge;
const open = async ({ address }, encounterId) =>
  (await gameserver.ask('doEncounter', { encounterId, user: address }, 'match { id }')).match.id;
const win = ({ address }, encounterId) => gameserver.ask('closeEncounter', { encounterId, user: address, won: true });
const voidMatch = (matchId) => admin.ask('voidMatch', { matchId, reason: 'Forged.' });
const addressesOf = (...users) => users.map(({ address }) => address);

async function ranking(challenge) {
  await runChallengeJobs(node);
  return (await readBoard(guest, challenge)).map(({ user }) => user.address);
}

async function endings({ id }) {
  const { events } = await readFeedNow(node, { types: ['CHALLENGE_ENDED'] });
  return events.filter(({ data }) => data.challengeId === id).length;
}

beforeEach(() => clock.pass(1));

test('before the first challenge, a void leaves the job no work', async () => {
  await voidMatch(await node.result(await node.user(), await newEncounter(), true));
  expect(await staleUsers(node.db).countDocuments()).toBe(0);
});

describe('scheduling', () => {
  test('a challenge has what it was given, and starts now unless it is told when', async () => {
    const given = {
      description: 'Long. '.repeat(200),
      imageUrl: await upload(admin),
      tries: 3,
      endsAt: clock.in(5000),
    };
    const challenge = await newChallenge(node, [mill, dam], given);
    expect(
      await read(challenge, 'name description imageUrl tries startsAt endsAt status final encounters { name }'),
    ).toEqual({
      ...given,
      name: 'Spring Cup',
      startsAt: clock.in(0),
      status: 'RUNNING',
      final: false,
      encounters: [{ name: 'Mill' }, { name: 'Dam' }],
    });
  });

  test.each([
    ['name', () => ({ name: ' ' })],
    ['imageUrl', () => ({ imageUrl: 'javascript:1' })],
    ['encounterIds', () => ({ encounterIds: [] })],
    ['encounterIds', () => ({ encounterIds: [dam, mill, dam] })],
    ['encounterIds', () => ({ encounterIds: [...Array(21).keys()] })],
    ['startsAt', () => ({ startsAt: clock.in(-1) })],
    ['endsAt', () => ({ startsAt: clock.in(10), endsAt: clock.in(10) })],
    ['tries', () => ({ tries: 0 })],
    ['tries', () => ({ tries: 101 })],
  ])('a bad %s is refused when creating and when editing (%#)', async (field, input) => {
    const scheduled = await newChallenge(node, [dam], { startsAt: clock.in(5) });
    for (const call of [() => newChallenge(node, [dam], input()), () => edit(scheduled, input())])
      expect(await refusalOf(call())).toMatchObject({ code: 'BAD_USER_INPUT', field });
    await admin.ask('deleteChallenge', { id: scheduled.id });
  });

  test('a missing or hidden encounter cannot be picked, and one that is hidden later stays, masked', async () => {
    const rude = await newEncounter({ name: 'Rude' });
    const challenge = await newChallenge(node, [rude], { startsAt: clock.in(1) });
    await hide(admin, { encounter: rude });
    expect(await refusalOf(newChallenge(node, [dam, rude]))).toMatchObject({ code: 'HIDDEN', index: 1 });
    expect(await refusalOf(newChallenge(node, [999]))).toMatchObject({ code: 'NOT_FOUND', index: 0 });
    await edit(challenge, { encounterIds: [rude, dam] });
    clock.pass(1);
    expect((await read(challenge, 'encounters { name }')).encounters).toEqual([{ name: null }, { name: 'Dam' }]);
  });

  test('an encounter is in at most 50 challenges that are not final', async () => {
    const busy = await newEncounter();
    await together(50, () => newChallenge(node, [busy], { endsAt: clock.in(1) }));
    expect(await refusalOf(newChallenge(node, [busy]))).toMatchObject({ code: 'LIMIT_EXCEEDED', limit: 50 });
    clock.pass(90_001);
    await runChallengeJobs(node);
    expect(await codeOf(newChallenge(node, [busy]))).toBe('OK');
  });

  test('a retry gives the same challenge, even after its start, and one audit entry', async () => {
    const input = { startsAt: clock.in(1), endsAt: clock.in(9), idempotencyKey: 'cup' };
    const challenge = await newChallenge(node, [dam], input);
    clock.pass(5);
    expect(await newChallenge(node, [dam], input)).toEqual(challenge);
    expect(await codeOf(newChallenge(node, [mill], input))).toBe('IDEMPOTENCY_KEY_REUSED');
    await edit(challenge, { name: 'Renamed' });
    const log = await admin.ask('auditLog', { first: 3 }, 'nodes { mutation subject { kind challenge { id } } }');
    const subject = { kind: 'CHALLENGE', challenge: { id: challenge.id } };
    expect(log.nodes.filter((entry) => entry.subject.challenge?.id === challenge.id)).toEqual([
      { mutation: 'editChallenge', subject },
      { mutation: 'createChallenge', subject },
    ]);
  });

  test('everything can change before the start, and afterwards only how it is shown', async () => {
    const challenge = await newChallenge(node, [dam], { startsAt: clock.in(5), tries: 2, description: 'Soon' });
    const terms = { startsAt: clock.in(10), endsAt: clock.in(20), tries: null };
    expect(
      await edit(challenge, { ...terms, encounterIds: [mill] }, 'startsAt endsAt tries description encounters { id }'),
    ).toEqual({
      ...terms,
      description: 'Soon',
      encounters: [{ id: mill }],
    });
    expect(await refusalOf(edit(challenge, { endsAt: null }))).toMatchObject({ field: 'endsAt' });

    clock.pass(10);
    for (const change of [{ encounterIds: [dam] }, { startsAt: clock.in(1) }, { endsAt: clock.in(99) }, { tries: 1 }])
      expect(await codeOf(edit(challenge, change))).toBe('INVALID_STATUS');
    expect(await codeOf(admin.ask('deleteChallenge', { id: challenge.id }))).toBe('INVALID_STATUS');
    const shown = { name: 'Late Cup', description: null };
    expect(await edit(challenge, { ...terms, ...shown }, 'name description')).toEqual(shown);
  });

  test('a deleted challenge is gone', async () => {
    const { id } = await newChallenge(node, [dam], { startsAt: clock.in(5) });
    expect(await admin.ask('deleteChallenge', { id }, 'id')).toEqual({ id });
    expect(await read({ id }, 'id', admin)).toBeNull();
    expect(await codeOf(admin.ask('deleteChallenge', { id }))).toBe('NOT_FOUND');
  });

  test('only admins and gameservers see it before its start, and no answer outlives the start or the end', async () => {
    await untilCachesAreOn(node);
    const staff = await node.user('MODERATOR', 'BACKEND');
    const challenge = await newChallenge(node, [dam], { startsAt: clock.in(100), endsAt: clock.in(200) });
    async function seenBy(caller) {
      const lists = [];
      for (const statuses of ['[]', '[SCHEDULED]', '[RUNNING]', '[ENDED]']) {
        const { challenges } = await caller.query(`{ challenges(statuses: ${statuses}) { nodes { id } } }`);
        if (challenges.nodes.some(({ id }) => id === challenge.id)) lists.push(statuses);
      }
      return [(await read(challenge, 'status', caller))?.status, ...lists];
    }

    clock.set(challenge.startsAt, -1);
    for (const caller of [guest, designer, staff]) expect(await seenBy(caller)).toEqual([undefined]);
    const log = await staff.ask('auditLog', { first: 1 }, 'nodes { input subject { kind challenge { id } } }');
    expect(log.nodes).toEqual([{ input: null, subject: { kind: 'CHALLENGE', challenge: null } }]);
    for (const caller of [admin, gameserver]) expect(await seenBy(caller)).toEqual(['SCHEDULED', '[]', '[SCHEDULED]']);
    clock.set(challenge.startsAt);
    expect(await seenBy(guest)).toEqual(['RUNNING', '[]', '[RUNNING]']);
    clock.set(challenge.endsAt);
    expect(await seenBy(guest)).toEqual(['ENDED', '[]', '[ENDED]']);
  });

  test('the list has the latest start first, page after page', async () => {
    const all = await walk(admin, 'challenges', 'id startsAt');
    expect(all).toEqual(all.toSorted((a, b) => b.startsAt.localeCompare(a.startsAt) || b.id - a.id));
    const { pageInfo, totalCount } = await admin.ask('challenges', { first: 10 }, 'totalCount pageInfo { endCursor }');
    const { nodes } = await admin.ask('challenges', { after: pageInfo.endCursor }, 'nodes { id startsAt }');
    expect([totalCount, nodes]).toEqual([all.length, all.slice(10, 30)]);
  });
});

describe('entries', () => {
  test('a win counts from the very start until just before the end, and not for the owner', async () => {
    const [early, first, last, late] = await together(4, () => node.user());
    const challenge = await newChallenge(node, [dam], { startsAt: clock.in(10), endsAt: clock.in(20) });
    clock.set(challenge.startsAt, -1);
    await open(early, dam);
    clock.set(challenge.startsAt);
    for (const user of [first, last, late, designer]) await open(user, dam);
    for (const user of [early, first, designer]) await win(user, dam);
    clock.set(challenge.endsAt, -1);
    await win(last, dam);
    clock.set(challenge.endsAt);
    await win(late, dam);
    expect(await ranking(challenge)).toEqual(addressesOf(first, last));
  });

  test('a win counts that a node whose clock is ahead took just before the challenge was made', async () => {
    const player = await node.user();
    await node.result(player, dam, true);
    await runChallengeJobs(node);
    clock.pass(-1);
    const challenge = await newChallenge(node, [dam]);
    expect(await ranking(challenge)).toEqual(addressesOf(player));
    clock.pass(1);
  });

  test("a lost, abandoned, voided or open match uses up a try, and so does a run's", async () => {
    const player = await node.user();
    await node.result(player, dam, false);
    clock.pass(1);
    const challenge = await newChallenge(node, [dam, mill], { tries: 4 });
    const left = (id) => read(challenge, `left: triesLeft(user: "${player.address}", encounterId: ${id})`);
    await node.result(player, dam, false);
    await gameserver.ask('abandonMatch', { matchId: await open(player, dam) });
    await voidMatch(await node.result(player, dam, true));
    expect(await left(dam)).toEqual({ left: 1 });
    await gameserver.ask('doAdventure', { adventureId: await node.adventure(designer, [dam]), user: player.address });
    expect([await left(dam), await left(mill)]).toEqual([{ left: 0 }, { left: 4 }]);
    await win(player, dam);
    await node.result(player, dam, true, { score: 99 });

    await runChallengeJobs(node);
    expect(await readBoard(guest, challenge, 'score')).toEqual([{ score: 0 }]);
    expect(await left(dam)).toEqual({ left: 0 });
    expect(await refusalOf(left(999))).toMatchObject({ code: 'BAD_USER_INPUT', field: 'encounterId' });
  });

  test('the job alone brings a win to the board, and a score may pass the range of an Int', async () => {
    const ids = [dam, mill, await newEncounter()];
    const [player, challenge] = [await node.user(), await newChallenge(node, ids)];
    const matches = [];
    for (const id of ids.toReversed())
      matches.unshift({ id: await node.result(player, id, true, { score: 1e9, turn: 2 }) });
    const user = { address: player.address };
    await eventually(async () =>
      expect(
        await read(
          challenge,
          `entryOf(user: "${user.address}") { ${ENTRY} } triesLeft(user: "${user.address}", encounterId: ${dam})`,
        ),
      ).toEqual({
        entryOf: { rank: 1, user, encountersWon: 3, score: 3e9, turns: 6, matches },
        triesLeft: null,
      }),
    );
  });

  test('wins in more challenges than one batch takes are all counted', async () => {
    const [ids, players] = [await together(2, () => newEncounter()), await together(3, () => node.user())];
    const made = await together(52, (index) => newChallenge(node, [ids[index % 2]]));
    for (const id of ids) await together(3, (index) => node.result(players[index], id, true));
    await runChallengeJobs(node);
    const stored = { challengeId: { $in: made.map(({ id }) => id) } };
    expect(await node.db.mongo.collection('challengeEntries').countDocuments(stored)).toBe(52 * 3);
  });

  test('a win that the job has not got to is counted before the feed drops it', async () => {
    const [player, challenge] = [await node.user(), await newChallenge(node, [mill])];
    await node.result(player, mill, true);
    await runChallengeJobs(node);
    await transaction(node.db, async (tx) => {
      await tx.collection('challengeEntries').deleteMany({ challengeId: challenge.id });
      await tx.collection('challengeBoards').deleteOne({ _id: challenge.id });
      await setMeta(tx, 'challengesCountedTo', 0);
    });
    while (await dropOldEvents({ ...node.db, now: () => new Date(clock.in(31 * 86_400_000)) }));
    expect(await node.db.mongo.collection('feed').countDocuments({ type: 'MATCH_CLOSED' })).toBe(0);
    expect(await ranking(challenge)).toEqual(addressesOf(player));
  });

  test("an owner's win does not count while the cache has the owner from before an erasure", async () => {
    const [player, _id] = [await node.user(), await newEncounter()];
    const { id } = await newChallenge(node, [_id]);
    await node.result(player, _id, true);
    await runChallengeJobs(node);
    await transaction(node.db, async (tx) => {
      const terms = await tx.collection('challenges').findOne({ _id: id });
      async function hasEntryUnder({ address: owner }) {
        await node.db.mongo.collection('encounters').updateOne({ _id }, { $set: { owner } }, { session: tx.session });
        await countAgain(tx, terms, [player.address]);
        return (await tx.collection('challengeEntries').countDocuments({ challengeId: id })) > 0;
      }
      expect(await hasEntryUnder(player)).toBe(false);
      expect(await hasEntryUnder(designer)).toBe(true);
    });
  });

  async function boardOfNine() {
    const challenge = await newChallenge(node, [mill]);
    const players = await together(9, () => node.user());
    await together(9, (index) => node.result(players[index], mill, true, { score: -index }));
    expect(await ranking(challenge)).toEqual(addressesOf(...players));
    return { challenge, players, lastKey: (await findEntry(node.db, challenge.id, players[8].address)).key };
  }

  test('`around` puts a user in the middle, as far as the ends of the board allow', async () => {
    const { challenge, players } = await boardOfNine();
    async function page({ address }, more = '') {
      const selection = 'nodes { rank score } totalCount pageInfo { hasPreviousPage hasNextPage endCursor }';
      const { entries } = await read(challenge, `entries(first: 3, around: "${address}" ${more}) { ${selection} }`);
      expect(entries.nodes.map(({ rank, score }) => rank + score)).toEqual([1, 1, 1]);
      return { first: entries.nodes[0].rank, total: entries.totalCount, ...entries.pageInfo };
    }
    expect(await Promise.all([...players, designer].map(async (user) => (await page(user)).first))).toEqual([
      1, 1, 2, 3, 4, 5, 6, 7, 7, 1,
    ]);
    expect(await page(players[8])).toMatchObject({ total: 9, hasPreviousPage: true, hasNextPage: false });
    expect(await page(players[0], `after: "${(await page(players[2])).endCursor}"`)).toMatchObject({ first: 5 });
  });

  test('a rank counts only within its band', async () => {
    const { challenge, lastKey } = await boardOfNine();
    const [, { aggregate, pipeline, hint }] = await commandsOf(node, () => rankOfKey(node.db, challenge.id, lastKey));
    const explained = await node.db.mongo.command({ explain: { aggregate, pipeline, hint, cursor: {} } });
    const { queryPlanner, executionStats } = explained.stages?.[0].$cursor ?? explained;
    const plan = JSON.stringify(queryPlanner.winningPlan);
    expect(plan).not.toContain('COLLSCAN');
    expect(plan.match(/"indexName":"\w+"/g)).toEqual(['"indexName":"challengeId_1_key_1"']);
    expect(executionStats.totalKeysExamined).toBeLessThanOrEqual((await readBands(node.db, challenge.id)).at(-1).count);
  });

  test('recount mends a lost entry, a wrong one and the ranks', async () => {
    const challenge = await newChallenge(node, [mill]);
    const players = await together(3, () => node.user());
    await together(3, (index) => node.result(players[index], mill, true, { score: -index }));
    await runChallengeJobs(node);
    const board = await readBoard(guest, challenge);
    const entries = node.db.mongo.collection('challengeEntries');
    await entries.deleteOne({ challengeId: challenge.id, user: players[0].address });
    await entries.updateOne({ challengeId: challenge.id, user: players[1].address }, { $set: { 'wins.0.score': 7 } });

    expect((await correctionsOf(node)).map(({ subject }) => subject).sort()).toEqual([
      `challenge ${challenge.id}`,
      ...addressesOf(players[0], players[1])
        .sort()
        .map((user) => `entry of ${user} in challenge ${challenge.id}`),
    ]);
    expect(await readBoard(guest, challenge)).toEqual(board);
    expect(await read(challenge, `entryOf(user: "${players[2].address}") { rank }`)).toEqual({ entryOf: { rank: 3 } });
    await node.result(players[2], mill, true, { score: 1 });
    expect(await correctionsOf(node)).toEqual([]);
  });
});

describe('the end', () => {
  test('a close that lands after later ones have been counted is in the final board, which is announced once', async () => {
    const [slow, quick] = await together(2, () => node.user());
    const challenge = await newChallenge(node, [dam], { endsAt: clock.in(10) });
    await open(slow, dam);
    clock.pass(1);
    await node.result(quick, dam, true);
    clock.set(challenge.endsAt, 89_999);
    expect(await ranking(challenge)).toEqual(addressesOf(quick));
    expect([await read(challenge, 'status final'), await endings(challenge)]).toEqual([
      { status: 'ENDED', final: false },
      0,
    ]);

    // It bears the time at which its transaction began.
    clock.set(challenge.startsAt);
    await win(slow, dam);
    clock.set(challenge.endsAt, 90_000);
    await together(3, () => finalizeNext(node.db));
    const { entries } = await eventually(async () => {
      const found = await read(challenge, 'final entries { nodes { user { address } } }');
      expect(found.final).toBe(true);
      return found;
    });
    expect(entries.nodes.map(({ user }) => user.address)).toEqual(addressesOf(slow, quick));
    expect(await endings(challenge)).toBe(1);
  });

  test('a void, hideAll, unhideAll and an erasure change a final board', async () => {
    const [cheat, rude, leaver, honest] = await together(4, () => node.user());
    const challenge = await newChallenge(node, [dam], { endsAt: clock.in(10) });
    const forged = await node.result(cheat, dam, true, { score: 9 });
    for (const [index, user] of [rude, leaver, honest, cheat].entries())
      await node.result(user, dam, true, { score: 5 - index });
    clock.set(challenge.endsAt, 90_000);
    expect(await ranking(challenge)).toEqual(addressesOf(cheat, rude, leaver, honest));
    expect(await read(challenge, 'final')).toEqual({ final: true });

    await voidMatch(forged);
    expect(await ranking(challenge)).toEqual(addressesOf(rude, leaver, honest, cheat));
    await suspend(admin, rude, { hideAll: true });
    expect(await ranking(challenge)).toEqual(addressesOf(leaver, honest, cheat));
    const { user: standIn } = await admin.ask('eraseUser', { user: leaver.address }, 'user { address }');
    await untilTasksAreDone(node);
    expect(await collectionsHolding(node, leaver.address)).toEqual([]);
    expect(await correctionsOf(node)).toEqual([]);
    await admin.ask('reinstateUser', { user: rude.address, unhideAll: true });
    expect(await ranking(challenge)).toEqual(addressesOf(rude, standIn, honest, cheat));
    expect(await endings(challenge)).toBe(1);
  });

  test('a win that is still to be counted as its user is erased goes to the stand-in, before the board is final', async () => {
    const leaver = await node.user();
    const challenge = await newChallenge(node, [mill], { endsAt: clock.in(10), tries: 2 });
    await node.result(leaver, mill, false);
    await node.result(leaver, mill, true, { score: 1 });
    await node.result(leaver, mill, true, { score: 2 });
    const { user } = await admin.ask('eraseUser', { user: leaver.address }, 'user { address }');
    await runChallengeJobs(node);
    await untilTasksAreDone(node);
    clock.set(challenge.endsAt, 90_000);
    const { entries } = await eventually(async () => {
      const found = await read(challenge, 'final entries { nodes { score user { address } } }');
      expect(found.final).toBe(true);
      return found;
    });
    expect(entries.nodes).toEqual([{ score: 1, user }]);
    expect(await collectionsHolding(node, leaver.address)).toEqual([]);
  });

  test("the docs' backend pays the first three once, even if the board changes before a repeat", async () => {
    const run = (caller, name, variables) => caller.query(snippetOf('game/challenges.md', name), variables);
    const players = await together(4, () => node.user());
    const { id } = (await run(admin, 'mutation Schedule', { encounters: [dam], end: clock.in(10) })).createChallenge
      .challenge;
    const matchIds = await together(4, (index) => node.result(players[index], dam, true, { score: -index }));
    clock.pass(90_010);
    await runChallengeJobs(node);
    const { challenge } = await run(guest, 'query Board', { id, me: players[3].address, encounter: dam });
    expect([challenge.triesLeft, challenge.entries.nodes.length]).toEqual([2, 4]);

    const prizes = await together(3, () => node.card(designer, { status: 'PERMANENT' }));
    const client = connect({ url: `${node.origin}/graphql`, token: (await node.user('BACKEND')).secret });
    const event = (await readFeedNow(node, { types: ['CHALLENGE_ENDED'] })).events.find(
      ({ data }) => data.challengeId === id,
    );
    const kept = {};
    const books = { keepFirst: (key, list) => (kept[key] ??= list) };
    const payWinners = new Function(`${snippetOf('game/challenges.md', 'payWinners')}; return payWinners;`)();
    await payWinners(client, books, event, prizes);
    await voidMatch(matchIds[0]);
    await runChallengeJobs(node);
    for (const again of [event, { ...event, id: 'after a restore' }]) await payWinners(client, books, again, prizes);

    const held = players.map(({ address }) =>
      walk(admin, 'collection', 'card { id } count', `user(address: "${address}")`),
    );
    expect(await Promise.all(held)).toEqual([...prizes.map((prize) => [{ card: { id: prize }, count: 1 }]), []]);
  });

  test('hideAll reaches a user in more challenges than one batch takes, and keeps a late win out', async () => {
    const [rude, encounterId] = [await node.user(), await newEncounter()];
    await together(25, () => newChallenge(node, [encounterId]));
    const countEntries = async () => {
      await runChallengeJobs(node);
      return node.db.mongo.collection('challengeEntries').countDocuments({ user: rude.address });
    };
    await node.result(rude, encounterId, true);
    await open(rude, encounterId);
    expect(await countEntries()).toBe(25);
    await suspend(admin, rude, { hideAll: true });
    expect(await countEntries()).toBe(0);
    await win(rude, encounterId);
    expect(await countEntries()).toBe(0);
    await admin.ask('reinstateUser', { user: rude.address, unhideAll: true });
    expect(await countEntries()).toBe(25);
  });
});
