import { readFileSync } from 'node:fs';
import { Caller } from '../support/caller.ts';
import { drawlistInHost } from '../support/command.ts';
import { fromCache } from '../support/database-commands.ts';
import { fixture } from '../support/fixtures.ts';
import { collectionsHolding, untilTasksAreDone } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { countPlainly, readCounts } from '../support/plain-count.ts';
import { emptyDatabaseUri } from '../support/scratch.ts';
import { codeOf, eventually, together } from '../support/waiting.ts';

const node = await startNode();
const other = await startNode({ mongodbUri: node.mongodbUri });
const [owner, gameserver, ann, bo] = await Promise.all([
  node.user(),
  node.user('GAMESERVER'),
  node.user(),
  node.user(),
]);

const strike = (matchId, selection) => node.admin.ask('voidMatch', { matchId, reason: 'Forged.' }, selection);
const PROOF = 'proven proof { id } provenBy { address }';
const proofBy = (user, id) => ({ proven: true, proof: { id }, provenBy: { address: user.address } });

test('voiding adds a version, hands the proof on, and takes the win off the won list', async () => {
  const id = await node.encounter(owner);
  const [first, second] = [await node.result(ann, id, true), await node.result(bo, id, true)];
  await node.result(owner, id, true).then(strike);
  const { match, encounter } = await strike(
    first,
    `match { status version events(afterVersion: 1) { nodes { kind table { status } } } } encounter { ${PROOF} wonBy(user: "${ann.address}") }`,
  );
  expect(match).toEqual({
    status: 'VOIDED',
    version: 3,
    events: {
      nodes: [
        { kind: 'CLOSED', table: { status: 'WON' } },
        { kind: 'VOIDED', table: { status: 'VOIDED' } },
      ],
    },
  });
  expect(encounter).toEqual({ ...proofBy(bo, second), wonBy: false });
  expect((await strike(second, `encounter { ${PROOF} provenAt }`)).encounter).toEqual({
    proven: false,
    proof: null,
    provenBy: null,
    provenAt: null,
  });
  expect(await node.guest.ask('matches', { filter: { encounterId: id } }, 'totalCount')).toEqual({ totalCount: 3 });

  const env = { DRAWLIST_URL: `${node.origin}/graphql` };
  expect((await drawlistInHost(['matches', 'verify', first], { env })).stdout).toContain('(voided) follows the rules');
  expect((await drawlistInHost(['matches', 'log', first], { env })).stdout).toContain(
    'An admin strikes out the result.',
  );
});

test('only a win or a loss can be voided, and only once', async () => {
  const match = await node.match();
  expect(await codeOf(strike(match.id))).toBe('INVALID_STATUS');
  await match.close(false);
  expect((await together(2, () => codeOf(strike(match.id)))).sort()).toEqual(['INVALID_STATUS', 'OK']);
  expect(await codeOf(strike('none'))).toBe('NOT_FOUND');
});

test('a win proves the encounter again, on a node whose cache still has the voided proof', async () => {
  const id = await node.encounter(owner);
  const forged = await node.result(ann, id, true);
  const attempt = { encounterId: id, user: bo.address };
  const { match } = await gameserver.ask('doEncounter', attempt, 'match { id }');
  await eventually(async () =>
    expect(await fromCache(other, () => other.guest.ask('encounter', { id }, 'proven'))).toEqual({ proven: true }),
  );
  await strike(forged);
  const { encounter } = await gameserver
    .at(other)
    .ask('closeEncounter', { ...attempt, won: true }, `encounter { ${PROOF} }`);
  expect(encounter).toEqual(proofBy(bo, match.id));
});

test("a void that races with the same player's next win leaves every count and proof right", async () => {
  for (let round = 0; round < 6; round++) {
    const id = await node.encounter(owner);
    const forged = await node.result(ann, id, true, { score: 9 });
    const attempt = { encounterId: id, user: ann.address };
    await gameserver.ask('doEncounter', attempt);
    await Promise.all([strike(forged), gameserver.at(other).ask('closeEncounter', { ...attempt, won: true })]);
  }
  await eventually(async () =>
    expect((await readCounts(node.guest)).encounters).toEqual((await countPlainly(node.guest)).encounters),
  );
});

test('a like outlives the result that allowed it', async () => {
  const encounterId = await node.encounter(owner);
  const matchId = await node.result(ann, encounterId, false);
  await ann.ask('setLiked', { encounterId, liked: true });
  await strike(matchId);
  const read = () =>
    node.guest.ask('encounter', { id: encounterId }, `stats { likes players losses } likedBy(user: "${ann.address}")`);
  await eventually(async () =>
    expect(await read()).toEqual({ stats: { likes: 1, players: 0, losses: 0 }, likedBy: true }),
  );
  await ann.ask('setLiked', { encounterId, liked: false });
  expect(await codeOf(ann.ask('setLiked', { encounterId, liked: true }))).toBe('FORBIDDEN');
});

describe('in a run', () => {
  async function newAdventure() {
    const encounterId = await node.encounter(owner);
    const adventureId = await node.adventure(owner, [encounterId, encounterId], { lives: 3 });
    const open = ({ address }) =>
      gameserver.ask('doAdventure', { adventureId, user: address }, 'run { id } match { id }');
    const close = ({ address }, won) =>
      gameserver.ask('closeEncounter', { encounterId, user: address, won, runState: won });
    const play = async (user, won) => {
      const opened = await open(user);
      await close(user, won);
      return opened;
    };
    return { adventureId, open, close, play };
  }
  const readRun = ({ id }) =>
    node.guest.ask('run', { id }, 'status livesLeft state closedAt chapter { number } openMatch { id }');

  test('a voided loss leaves it, a voided win voids it, and its open match goes on without it', async () => {
    const { open, close, play } = await newAdventure();
    const [loss, win] = [await play(ann, false), await play(ann, true)];
    await open(ann);
    await strike(loss.match.id);
    expect(await readRun(loss.run)).toMatchObject({ status: 'OPEN', livesLeft: 2 });
    await strike(win.match.id);
    const voided = await readRun(win.run);
    expect(voided).toMatchObject({ status: 'VOIDED', openMatch: null, closedAt: expect.any(String) });
    await close(ann, false);
    expect(await readRun(win.run)).toEqual(voided);
    expect((await open(ann)).run).not.toEqual(win.run);
  });

  test("the adventure's proof passes to the next won run, and then lapses", async () => {
    const { adventureId, play } = await newAdventure();
    const wins = [];
    for (const user of [ann, ann, bo, bo]) wins.push(await play(user, true));
    const read = () =>
      node.guest.ask('adventure', { id: adventureId }, 'proven proof { id } stats { players winners }');
    await strike(wins[0].match.id);
    await eventually(async () =>
      expect(await read()).toEqual({ proven: true, proof: wins[2].run, stats: { players: 2, winners: 1 } }),
    );
    for (const { match } of wins.slice(1)) await strike(match.id);
    await eventually(async () =>
      expect(await read()).toEqual({ proven: false, proof: null, stats: { players: 2, winners: 0 } }),
    );
  });
});

test('a database of format 1 has its proof voided, its token revoked with its descendants, and its users erased', async () => {
  const { secret, everything } = JSON.parse(readFileSync(fixture('format-1.json'), 'utf8'));
  const mongodbUri = emptyDatabaseUri();
  await drawlistInHost(['restore', fixture('format-1.jsonl.gz')], { env: { MONGODB_URI: mongodbUri } });
  const old = await startNode({ mongodbUri });

  const won = everything.matches.find(({ status }) => status === 'WON');
  expect(
    await old.admin.ask(
      'voidMatch',
      { matchId: won.id, reason: 'Forged.' },
      `match { events { nodes { kind table { status } } } } encounter { ${PROOF} }`,
    ),
  ).toEqual({
    match: {
      events: {
        nodes: [
          { kind: 'MIGRATED', table: { status: 'WON' } },
          { kind: 'VOIDED', table: { status: 'VOIDED' } },
        ],
      },
    },
    encounter: { proven: false, proof: null, provenBy: null },
  });

  const leaked = new Caller(old.origin, secret);
  const child = await leaked.ask('createToken', {}, 'secret token { parentId }');
  await old.admin.ask('revokeToken', { id: child.token.parentId, withDescendants: true });
  for (const caller of [leaked, new Caller(old.origin, child.secret)])
    expect(await codeOf(caller.ask('viewer'))).toBe('UNAUTHENTICATED');

  const { user, gameserver } = await old.guest.ask('match', { id: won.id }, 'user { address } gameserver { address }');
  for (const { address } of [user, gameserver]) await old.admin.ask('eraseUser', { user: address });
  await untilTasksAreDone(old);
  for (const { address } of [user, gameserver]) expect(await collectionsHolding(old, address)).toEqual([]);
  await eventually(async () => expect(await readCounts(old.guest)).toEqual(await countPlainly(old.guest)));
}, 120_000);
