import { BSON } from 'mongodb';
import { AnswerBudget } from '../../src/common/answer-budget.ts';
import { snapshotAt } from '../../src/features/matches/history/read.ts';
import { writeSegment } from '../../src/features/matches/history/segments.ts';
import { ADD_ONE, eventsOf, fillStates, largeMatch, raise, range } from '../support/history.ts';
import { startNode } from '../support/node.ts';
import { codeOf, refusalOf, together } from '../support/waiting.ts';

const node = await startNode();
const other = await startNode({ mongodbUri: node.mongodbUri });
const { guest } = node;
const stored = ({ id }) => node.db.mongo.collection('matches').findOne({ _id: id });
const segmentsOf = ({ id }) =>
  node.db.mongo.collection('matchSegments').find({ matchId: id }).sort('version').toArray();

/** Instance 41 is worth 0 at version 2, and one more at each version after that. */
async function expectCountsUp(match, lastVersion) {
  const events = await eventsOf(match.gameserver, match.id, 'version changed { value }');
  expect(events.slice(1)).toEqual(
    range(2, lastVersion).map((version) => ({ version, changed: [{ value: version - 2 }] })),
  );
}

async function readsOf(work) {
  node.commands.length = 0;
  await work();
  return node.commands.filter(({ find }) => find?.startsWith('match'));
}

describe('a long match', () => {
  let match;
  beforeAll(async () => {
    match = await node.match({});
    await raise(match, 198);
  });

  test('keeps its last events, and the others in segments of 64', async () => {
    expect((await stored(match)).tail.events).toHaveLength(8);
    expect((await segmentsOf(match)).map(({ version }) => version)).toEqual([64, 128, 192]);
    await expectCountsUp(match, 200);
  });

  test.each([2, 64, 65, 192, 193, 200])('is read at version %i from one document', async (version) => {
    let read;
    const reads = await readsOf(
      async () => (read = await match.read(`at(version: ${version}) { card(instanceId: 41) { value } }`)),
    );
    expect(read.at.card.value).toBe(version - 2);
    expect(reads.map(({ find }) => find)).toEqual(version > 192 ? ['matches'] : ['matches', 'matchSegments']);
  });

  test('finds a segment by its index, and reads it once for a whole query', async () => {
    const reads = await readsOf(() =>
      match.read(
        range(65, 128)
          .map((v) => `v${v}: at(version: ${v}) { turn }`)
          .join(' '),
      ),
    );
    expect(reads).toHaveLength(2);
    const { find, filter, sort, limit } = reads[1];
    const { executionStats } = await node.db.mongo.command({ explain: { find, filter, sort, limit } });
    expect(executionStats.totalDocsExamined).toBe(1);
  });

  test("has every address in a field of its own, and in no event's text", async () => {
    for (const { tail } of [await stored(match), ...(await segmentsOf(match))]) {
      expect(tail.actors).toEqual([match.gameserver.address]);
      expect(tail.events.join()).not.toContain('cc1');
    }
  });

  test('is played, and its table read, without its events', async () => {
    const replies = [];
    other.db.mongo.client.on('commandSucceeded', ({ reply }) => replies.push(JSON.stringify(reply.cursor)));
    const by = match.gameserver.at(other);
    await match.act('modifyValue', ADD_ONE, { by });
    await match.read('cardCount', by);
    await by.ask('matches', {}, 'nodes { cardCount }');
    await by.ask('closeEncounter', { ...match.attempt, won: true });
    expect(replies.join()).toContain('instances');
    expect(replies.join()).not.toContain('PLAYED');
  });
});

test('a segment is copied from what a majority has, and written for one', async () => {
  const match = await node.match({});
  node.commands.length = 0;
  await raise(match, 63);
  expect(node.commands.filter(({ pipeline }) => pipeline?.at(-1).$merge)).toMatchObject([
    { readConcern: { level: 'majority' }, writeConcern: { w: 'majority', j: true } },
  ]);
});

test('two nodes that race across a full tail lose and repeat no event', async () => {
  const match = await node.match({});
  await raise(match, 50);
  await together(30, (index) =>
    match.act('modifyValue', ADD_ONE, { by: match.gameserver.at(index % 2 ? node : other) }),
  );
  await expectCountsUp(match, 82);
});

test.each([
  ['is played on', (match) => raise(match, 1), 'PLAYED'],
  ['is closed', (match) => match.close(true), 'CLOSED'],
])('a segment whose save never came is harmless when the match %s', async (_, next, kind) => {
  const match = await node.match({});
  await raise(match, 62);
  expect(await writeSegment(node.db, { _id: match.id, version: 65 })).toBe(false);
  expect(await writeSegment(node.db, { _id: match.id, version: 64 })).toBe(true);
  await next(match);
  const events = await eventsOf(guest, match.id, 'version kind');
  expect(events.map(({ version }) => version)).toEqual(range(1, 65));
  expect(events.at(-1).kind).toBe(kind);
  expect(await segmentsOf(match)).toHaveLength(1);
});

test('the largest calls leave the match bounded', async () => {
  const match = await node.match();
  const actions = range(1, 100).map((count) => ({ setState: { state: `${count}`.padEnd(16_000, 'x') } }));
  for (let count = 0; count < 12; count++) await match.act('applyActions', actions);
  expect(BSON.calculateObjectSize(await stored(match))).toBeLessThan(2 * 2 ** 20);
  expect((await match.read('at(version: 7) { state }')).at.state).toBe(actions[99].setState.state);
});

test('the tables on the way to a snapshot are charged to the answer', async () => {
  const match = await largeMatch(node);
  await raise(match, 40);
  const chargeOf = async (version) => {
    const budget = new AnswerBudget();
    await snapshotAt({ db: node.db, budget }, await stored(match), version);
    return budget.bytes;
  };
  // Each of the 30 tables has a list of its own, of 500 references.
  expect((await chargeOf(18)) - (await chargeOf(48))).toBeGreaterThanOrEqual(30 * 500 * 8);
});

describe('a match of 500 large instances', () => {
  let match;
  beforeAll(async () => {
    match = await largeMatch(node);
    await fillStates(match, 'y');
    for (let count = 0; count < 16; count++)
      for (const toVersion of [8, 13]) await match.act('revertMatch', { toVersion }, { select: '__typename' });
  });

  test('a page that would read too much is refused, and smaller ones give it all', async () => {
    expect(await refusalOf(match.read('events(first: 100) { nodes { version } }'))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      limit: 32 * 2 ** 20,
    });
    expect(await eventsOf(guest, match.id, 'version', 20)).toHaveLength(45);
  });

  test('`changed` is charged at its real length, by what is asked of each card', async () => {
    const changed = (selection) =>
      match.read(`events(afterVersion: 2, first: 1) { nodes { changed { ${selection} } } }`);
    expect((await changed('printedCard { name }')).events.nodes[0].changed).toHaveLength(459);
    expect(await refusalOf(changed('printedCard { encounters(first: 50) { nodes { id } } }'))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      limit: 32 * 2 ** 20,
    });
  });
});

test("a page of 100 events with their cards' names is within the cost limit", async () => {
  const match = await node.match({});
  const card = 'id instanceId side zone value printedCard { id name } effectiveCard { id name }';
  const event = `id version turn kind createdAt by { alias } note actions gone changed { ${card} }`;
  expect(await codeOf(match.read(`events(first: 100) { totalCount nodes { ${event} } }`, guest))).toBe('OK');
});
