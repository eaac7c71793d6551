import fc from 'fast-check';
import { migrate } from '../../src/storage/migrations/migrate.ts';
import { recount } from '../../src/storage/recount.ts';
import { drawlistInHost } from '../support/command.ts';
import { fixture } from '../support/fixtures.ts';
import { expectFormat3 } from '../support/format-3.ts';
import { suspend, untilTasksAreDone } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { walk } from '../support/pages.ts';
import { countPlainly, expectPagesAround, readCounts } from '../support/plain-count.ts';
import { emptyDatabaseUri } from '../support/scratch.ts';
import { SEEDS } from '../support/thorough.ts';
import { codeOf, eventually, together } from '../support/waiting.ts';

const LIVES = 2;

async function correctionsOf({ db }) {
  const all = [];
  await recount(db, (_, corrections) => all.push(...corrections));
  return all;
}

const agrees = (node, model) =>
  eventually(async () => expect(await readCounts(node.guest)).toEqual(await countPlainly(node.guest, model)));

const step = fc.record({
  kind: fc.constantFrom('encounter', 'encounter', 'adventure', 'adventure', 'adventure', 'like', 'abandonRun', 'void'),
  user: fc.nat(3),
  target: fc.nat(2),
  outcome: fc.constantFrom('WON', 'WON', 'LOST', 'ABANDONED', 'OPEN'),
  score: fc.option(fc.integer({ min: -1, max: 1 }), { freq: 3 }),
  endsTurn: fc.boolean(),
  repeated: fc.boolean(),
});

/** Plays random steps on two nodes, and keeps the runs and likes in a model that knows nothing of the server. */
async function playRandomly(seed, count, { moderated = false } = {}) {
  const node = await startNode();
  const other = await startNode({ mongodbUri: node.mongodbUri });
  const [gameserver, users] = [await node.user('GAMESERVER'), await together(4, () => node.user())];
  const encounterIds = [await node.encounter(users[0]), await node.encounter(users[0]), await node.encounter(users[1])];
  const chapters = [encounterIds.slice(0, 2), [encounterIds[2]], [encounterIds[1], encounterIds[1]]];
  for (const [index, ids] of chapters.entries()) await node.adventure(users[index % 2], ids, { lives: LIVES });
  const model = { likes: new Set(), runs: [], unranked: new Set() };
  const [openMatches, results] = [new Map(), []];
  let calls = 0;

  async function play({ kind, user: index, target, outcome, score, endsTurn, repeated }) {
    const user = users[index].address;
    async function call(name, input, selection) {
      const keyed = { ...input, idempotencyKey: `call ${++calls}` };
      if (repeated) await gameserver.at(other).ask(name, keyed);
      return gameserver.ask(name, keyed, selection);
    }
    let run = model.runs.find(
      (each) => each.user === user && each.adventureId === target + 1 && each.status === 'OPEN',
    );
    const encounterId = kind === 'adventure' ? chapters[target][(run?.chapter ?? 1) - 1] : encounterIds[target];
    const pair = `${user} ${encounterId}`;

    if (kind === 'void') {
      const [result] = endsTurn ? results.splice(-1 - ((3 * index + target) % results.length), 1) : [];
      if (!result) return;
      await node.admin.at(repeated ? other : node).ask('voidMatch', { matchId: result.matchId, reason: 'Forged.' });
      if (result.won && result.run) Object.assign(result.run, { status: 'VOIDED', chapter: result.run.played });
      return;
    }
    if (kind === 'like') {
      const hasPlayed = model.likes.has(pair) || results.some((result) => result.pair === pair);
      const allowed = hasPlayed && index !== (target === 2 ? 1 : 0);
      expect(await codeOf(users[index].ask('setLiked', { encounterId, liked: !endsTurn }))).toBe(
        allowed || endsTurn ? 'OK' : 'FORBIDDEN',
      );
      return void (allowed && model.likes[endsTurn ? 'delete' : 'add'](pair));
    }
    if (kind === 'abandonRun') {
      if (!run) return;
      await gameserver.ask('abandonRun', { id: run.id });
      Object.assign(run, { status: 'ABANDONED', chapter: run.played });
      for (const [key, open] of openMatches) if (open.run === run) openMatches.delete(key);
      return;
    }
    if (kind === 'adventure' && openMatches.has(pair) && (!run || openMatches.get(pair).run !== run))
      return expect(await codeOf(call('doAdventure', { adventureId: target + 1, user }))).toBe('MATCH_OPEN');

    const opened =
      kind === 'adventure'
        ? await call('doAdventure', { adventureId: target + 1, user }, 'run { id } match { id turn }')
        : await call('doEncounter', { encounterId, user }, 'match { id turn }');
    if (kind === 'adventure') {
      if (!run)
        model.runs.push(
          (run = { id: opened.run.id, adventureId: target + 1, user, status: 'OPEN', chapter: 1, livesLeft: LIVES }),
        );
      run.played = run.chapter;
    }
    if (!openMatches.has(pair)) openMatches.set(pair, { run: kind === 'adventure' ? run : undefined });
    const matchId = opened.match.id;
    if (endsTurn) await call('endTurn', { matchId, input: { turn: opened.match.turn } });
    if (outcome === 'LOST') await call('drawCards', { matchId, input: { side: 'ENCOUNTER', count: 1 + target } });
    if (outcome === 'OPEN') return;

    ({ run } = openMatches.get(pair));
    openMatches.delete(pair);
    if (outcome === 'ABANDONED') return gameserver.ask('abandonMatch', { matchId });
    await call('closeEncounter', { encounterId, user, won: outcome === 'WON', score });
    results.push({ matchId, pair, run, won: outcome === 'WON' });
    if (run?.status === 'VOIDED') return;
    if (run && outcome === 'LOST' && --run.livesLeft === 0) run.status = 'LOST';
    if (run && outcome === 'WON') {
      if (run.chapter === chapters[run.adventureId - 1].length) run.status = 'WON';
      else run.chapter++;
    }
  }

  /** The suspension ends at once, so the user plays on, whether on the boards or not. */
  async function setUnranked(user, unranked) {
    if (unranked) await suspend(node.admin, user, { hideAll: true });
    await node.admin.ask('reinstateUser', { user: user.address, unhideAll: !unranked });
    model.unranked[unranked ? 'add' : 'delete'](user.address);
  }

  for (const [index, each] of fc.sample(step, { seed, numRuns: count }).entries()) {
    await play(each);
    // The last two users own nothing that would be hidden.
    const user = users[2 + (each.user % 2)];
    if (moderated && index % 12 === 11) await setUnranked(user, !model.unranked.has(user.address));
  }
  return { node, users, model, play, setUnranked };
}

test.each(SEEDS)(
  'every stat, insight, record, standing and run is what a plain count gives, after random play and moderation with seed %i',
  async (seed) => {
    const { node, users, model, setUnranked } = await playRandomly(seed, 90, { moderated: true });
    await untilTasksAreDone(node);
    expect(model.runs.map(({ status }) => status)).toEqual(expect.arrayContaining(['WON', 'VOIDED']));
    await agrees(node, model);
    for (const { address } of users) {
      const expected = model.runs.filter(({ user }) => user === address).reverse();
      expect(
        await walk(node.guest, 'runs', 'id status livesLeft chapter { number }', `user(address: "${address}")`),
      ).toEqual(
        expected.map(({ id, status, livesLeft, chapter }) => ({ id, status, livesLeft, chapter: { number: chapter } })),
      );
    }
    expect(await correctionsOf(node)).toEqual([]);
    await expectPagesAround(node.guest, users);

    await setUnranked(users[2], false);
    await setUnranked(users[3], true);
    for (const { address } of [users[0], users[3]]) await erase(node, model, address);
    await untilTasksAreDone(node);
    await agrees(node, model);
    expect(await correctionsOf(node)).toEqual([]);

    await undoFormat3(node, model);
    await migrate(node.db);
    await agrees(node, model);
    expect(await correctionsOf(node)).toEqual([]);
  },
  240_000,
);

async function erase({ admin }, model, address) {
  const standIn = (await admin.ask('eraseUser', { user: address }, 'user { address }')).user.address;
  for (const run of model.runs) if (run.user === address) run.user = standIn;
  for (const like of model.likes) if (like.startsWith(address)) model.likes.delete(like);
  if (model.unranked.has(address)) model.unranked.add(standIn);
}

/** Leaves the boards and the insights as format 2 had them, with their migrations due. */
async function undoFormat3(node, model) {
  const collection = (name) => node.db.mongo.collection(name);
  const added = { encounters: 'insights', adventures: 'progress', runs: 'chaptersWon' };
  await collection('users').updateMany({}, { $unset: { unranked: '' } });
  expect(await correctionsOf(node)).not.toEqual([]);
  await agrees(node, { ...model, unranked: new Set() });
  for (const [name, field] of Object.entries(added)) await collection(name).updateMany({}, { $unset: { [field]: '' } });
  await collection('migrations').deleteMany({ _id: /insights|progress of runs|hideAll/ });
}

test('recount corrects nothing beside live play, and each kind of damage once', async () => {
  const { node, model, play } = await playRandomly(3, 40);
  let playing = true;
  const live = (async () => {
    for (const each of fc.sample(step, { seed: 4, numRuns: 30 })) await play(each);
  })().finally(() => (playing = false));
  while (playing) expect(await correctionsOf(node)).toEqual([]);
  await live;
  await agrees(node, model);

  const collection = (name) => node.db.mongo.collection(name);
  await collection('encounters').updateOne(
    { _id: 1 },
    { $inc: { 'stats.wins': 5, 'stats.players': -1, 'stats.likes': 2 } },
  );
  await collection('encounters').updateOne({ _id: 2 }, { $set: { 'stats.difficulty': 0.99 } });
  await collection('encounters').updateOne({ _id: 3 }, { $set: { insights: { 'winsByTurn:77': 2 } } });
  await collection('adventures').updateOne({ _id: 1 }, { $inc: { 'stats.winners': 3, 'progress.won:2': 1 } });
  await collection('players').deleteOne({ liked: false, record: { $exists: true } });
  await collection('players').updateOne(
    { record: { $exists: true } },
    { $set: { 'record.key': '0', 'firstResult.won': false } },
  );
  await collection('standings').deleteOne({});
  await collection('standingLevels').insertOne({ _id: 50, users: 1 });

  const env = { MONGODB_URI: node.mongodbUri };
  const { stdout } = await drawlistInHost(['recount'], { env });
  for (const line of [
    /^encounter 1: wins was \d+, and is \d+$/m,
    /^encounter 2: difficulty was 0.99, and is 0\.\d+$/m,
    /^encounter 3: winsByTurn:77 was 2, and is 0$/m,
    /^adventure 1: winners/m,
    /^adventure 1: won:2/m,
    /in encounter \d: results was null/,
    /^standing of cc1/m,
    /^standings with 50 won: users was 1, and is 0$/m,
    /^Made \d+ corrections.\n$/m,
  ])
    expect(stdout).toMatch(line);
  await agrees(node, model);
  expect((await drawlistInHost(['recount', '--json'], { env })).stdout).toBe('{"corrections":[]}\n');
}, 120_000);

test('the migration works the counts out from the matches of format 1', async () => {
  const env = { MONGODB_URI: emptyDatabaseUri() };
  await drawlistInHost(['restore', fixture('format-1.jsonl.gz')], { env });
  expect((await drawlistInHost(['recount'], { env })).stderr).toContain('Run `drawlist migrate` first');
  const node = await startNode({ mongodbUri: env.MONGODB_URI, adminToken: '' });
  await agrees(node);
  expect((await readCounts(node.guest)).encounters.some(({ stats }) => stats.players > 0)).toBe(true);
  await expectFormat3(node);
});
