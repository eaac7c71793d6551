// What costly clients may take of a node. How fast the others then are is for the benchmark.
import { jest } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { AbstractCursor } from 'mongodb';
import { cacheNoAnswers } from '../support/database-commands.ts';
import { metric } from '../support/metrics.ts';
import { startNode } from '../support/node.ts';
import { post, rawConnection } from '../support/raw-http.ts';
import { openSocket } from '../support/socket.ts';
import { codeOf, eventually, together } from '../support/waiting.ts';

const node = await startNode({ trustProxy: '1' });
const match = await node.match({});
const largeCard = await node.publicCard(node.admin, { content: 'x'.repeat(65_000) });

const aliases = (count, field) => [...Array(count).keys()].map((index) => `a${index}: ${field(index)}`).join(' ');
const scans = (count) =>
  `{ ${aliases(count, (index) => `cards(filter: { classes: ["Stuck", "${index}"] }) { nodes { id } }`)} }`;
const QUICK = '{ cards(orderBy: NAME) { pageInfo { hasNextPage } } }';
const LARGE = `{ card(id: ${largeCard}) { ${aliases(480, () => 'content')} } }`;
/** Each test has addresses of its own, since a node remembers which clients are slow. */
let network = 0;
const from = (number) => ({ 'x-forwarded-for': `127.${network}.0.${number}` });
const waiting = (queue) => metric(node, `drawlist_queue_waiting{queue="${queue}"}`);
const running = (queue) => metric(node, `drawlist_queue_running{queue="${queue}"}`);
const held = (pool) => metric(node, `drawlist_held_bytes{pool="${pool}"}`);
const shed = (reason) => metric(node, `drawlist_shed_total{reason="${reason}"}`);
const reaches = (read, value) => eventually(async () => expect(await read()).toBe(value));
const ADD_ONE = { instanceId: 41, operation: 'ADD', amount: 1 };

const connections = [];
async function socketFrom(number) {
  const client = await openSocket(node.guest, { headers: from(number) });
  connections.push({ destroy: () => client.socket.terminate() });
  return client;
}

function send(query, headers = from(1)) {
  const connection = rawConnection(node);
  connections.push(connection);
  connection.write(post(query, headers).join(''));
  return connection;
}

beforeEach(cacheNoAnswers);
// A card that had to be read would queue behind the stuck reads, and a busy machine can make the change stream late.
beforeEach(() => void jest.spyOn(node.db.changes, 'current', 'get').mockReturnValue(true));

/** Reads for the class "Stuck" take until `release`. */
let stuck;
beforeEach(() => {
  const { toArray } = AbstractCursor.prototype;
  network++;
  stuck = { started: 0 };
  const released = new Promise((release) => (stuck.release = release));
  jest.spyOn(AbstractCursor.prototype, 'toArray').mockImplementation(async function () {
    if (/stuck/i.test(JSON.stringify(this.cursorFilter ?? {}))) await (stuck.started++, released);
    return toArray.call(this);
  });
});

/** Whatever a test did, the node ends with nothing held and no bug logged. */
afterEach(async () => {
  stuck.release();
  for (const connection of connections.splice(0)) connection.destroy();
  jest.restoreAllMocks();
  for (const queue of ['cpu', 'reads', 'writes', 'requests', 'medium_requests', 'large_requests']) {
    await reaches(() => waiting(queue), 0);
    // The scrape itself has the turn.
    await reaches(() => running(queue), queue === 'cpu' ? 1 : 0);
  }
  for (const pool of ['requests', 'sockets', 'unsent']) await reaches(() => held(pool), 0);
  expect(node.logged.filter(({ level }) => level >= 50)).toEqual([]);
});

const realNow = performance.now.bind(performance);

function skipAhead(ms) {
  const skipped = performance.now() - realNow() + ms;
  jest.spyOn(performance, 'now').mockImplementation(() => realNow() + skipped);
}

/** The system's buffers take the start of an answer, and that counts as progress. So it may take a few skips. */
async function skipUntilDropped() {
  const before = await shed('unread');
  await eventually(async () => {
    skipAhead(30_001);
    expect(await shed('unread')).toBeGreaterThan(before);
  });
}

/** The second read has its slot, and waits for the snapshot that the first is to set. */
async function expectTwoReadsAnd98Waiting() {
  await reaches(() => waiting('reads'), 98);
  expect([await running('reads'), stuck.started]).toEqual([2, 1]);
}

test("one client's reads wait for each other, and no other client's wait for them", async () => {
  await node.guest.send(QUICK, {}, from(2));
  const costly = node.guest.send(scans(100), {}, from(1));
  await expectTwoReadsAnd98Waiting();
  expect((await node.guest.send(QUICK, {}, from(2))).errors).toBeUndefined();

  stuck.release();
  expect(Object.keys((await costly).data)).toHaveLength(100);
});

test('many new addresses have two reads between them, and no known guest, gameserver or probe waits for those', async () => {
  await node.guest.send(QUICK, {}, from(99));
  for (let number = 1; number <= 20; number++) send(scans(5), from(number));
  await expectTwoReadsAnd98Waiting();
  expect((await node.guest.send(QUICK, {}, from(99))).errors).toBeUndefined();
  expect(await codeOf(match.act('modifyValue', ADD_ONE))).toBe('OK');
  expect(await codeOf(match.read('cards { value }'))).toBe('OK');
  expect((await fetch(`${node.origin}/readyz`)).status).toBe(200);
});

test.each(['http', 'websocket'])('work for a client that has gone stops, over %s', async (transport) => {
  const before = await shed('client_gone');
  if (transport === 'http') send(scans(100));
  else (await socketFrom(1)).start(scans(100));
  await reaches(() => waiting('reads'), 98);
  connections[0].destroy();
  await reaches(() => shed('client_gone'), before + 1);
  stuck.release();
  await reaches(() => running('reads'), 0);
  expect(stuck.started).toBe(2);
});

test('equal reads within a request are made once, and again after a mutation', async () => {
  const readsOf = async (collection, work) => {
    node.commands.length = 0;
    await work();
    return node.commands.filter(({ find, aggregate }) => (find ?? aggregate) === collection).length;
  };
  const page = 'cards(filter: { statuses: [DRAFT], types: [HEADQUARTER] }, orderBy: NAME) { totalCount }';
  expect(await readsOf('cards', () => node.guest.query(`{ ${aliases(40, () => page)} }`))).toBe(2);

  const create =
    'createCard(input: { name: "Otter", type: ENTITY }) { card { owner { designedCards { totalCount } } } }';
  const data = await (await node.user()).query(`mutation { ${aliases(3, () => create)} }`);
  expect(Object.values(data).map(({ card }) => card.owner.designedCards.totalCount)).toEqual([1, 2, 3]);
});

test('a full queue answers RATE_LIMITED at once, to the client who filled it alone', async () => {
  const padding = ' '.repeat(2_000_000);
  for (let count = 0; count < 8; count++) send(scans(1));
  await reaches(() => running('requests'), 8);
  let refused;
  for (let count = 1; !refused; count++) {
    const connection = send(`{ __typename } ${padding}`);
    await eventually(async () => expect(connection.received || (await waiting('requests')) === count).toBeTruthy());
    refused = connection.received;
  }
  expect(refused).toMatch(/^HTTP\/1.1 429[^]*retry-after: 1\r[^]*You have too many requests waiting[^]*RATE_LIMITED/);
  expect((await node.guest.send('{ rules { quota } }', {}, from(2))).status).toBe(200);
});

test('a request that finds no room for 30 s is refused', async () => {
  const all = together(9, () => node.guest.send(scans(1), {}, from(1)));
  await reaches(() => waiting('requests'), 1);
  skipAhead(30_001);
  await reaches(() => waiting('requests'), 0);
  stuck.release();
  expect((await all).map(({ status }) => status).sort()).toEqual([...Array(8).fill(200), 429]);
});

test('a large request that keeps others waiting is stopped, and one that does not is left', async () => {
  const hog = `{ card(id: ${largeCard}) { ${aliases(100, () => 'content')} } ${scans(1).slice(1)}`;
  const hogs = [];
  while ((await waiting('large_requests')) === 0) {
    const before = await running('large_requests');
    hogs.push(node.guest.send(hog, {}, from(hogs.length + 1)));
    await reaches(async () => (await running('large_requests')) + (await waiting('large_requests')), before + 1);
  }
  skipAhead(10_001);
  await reaches(() => waiting('large_requests'), 0);
  stuck.release();
  const statuses = (await Promise.all(hogs)).map(({ status }) => status);
  expect(statuses).toEqual([429, ...Array(hogs.length - 1).fill(200)]);
});

test('requests that wait for a large slot hold no medium one, so a middling request and introspection pass', async () => {
  const hog = `{ card(id: ${largeCard}) { ${aliases(100, () => 'content')} } ${scans(1).slice(1)}`;
  for (let number = 1; number <= 30; number++) send(hog, from(number));
  await reaches(async () => (await running('large_requests')) + (await waiting('large_requests')), 30);
  expect(await running('medium_requests')).toBe(0);
  for (const query of [`{ __typename ${' '.repeat(200_000)} }`, getIntrospectionQuery()])
    expect((await node.guest.send(query, {}, from(99))).errors).toBeUndefined();
});

test("an unread answer holds back its client's next large one, and is dropped in time", async () => {
  for (let count = 0; count < 3; count++) send(LARGE).pause();
  await eventually(async () => expect(await held('unsent')).toBeGreaterThan(480 * 65_000), 30_000);
  await reaches(() => waiting('large_requests'), 2);
  expect(await held('unsent')).toBeLessThan(32 * 2 ** 20);
  expect(Object.keys((await node.guest.send(LARGE, {}, from(2))).data.card)).toHaveLength(480);
  expect((await node.guest.send('{ rules { quota } }', {}, from(1))).status).toBe(200);

  await skipUntilDropped();
});

test('an answer that a socket does not read is dropped too', async () => {
  const reader = await socketFrom(1);
  reader.start(LARGE);
  expect(Object.values((await reader.next()).payload.data.card)).toEqual(Array(480).fill('x'.repeat(65_000)));
  reader.socket.terminate();

  // A new one, since Linux may have grown the reader's buffer until it holds a whole answer.
  const client = await socketFrom(1);
  client.socket.pause();
  client.start(LARGE);
  await eventually(async () => expect(await held('unsent')).toBeGreaterThan(480 * 65_000), 30_000);
  await skipUntilDropped();
  await reaches(() => metric(node, 'drawlist_open_sockets'), 0);
});

test('a subscriber whose own queue is stuck keeps no other subscriber from an answer that they share', async () => {
  const [costly, ordinary] = [await socketFrom(1), await socketFrom(2)];
  let version;
  for (const client of [costly, ordinary]) {
    client.watch(match.id, 'version');
    ({ version } = await client.nextMatch());
  }
  for (let count = 0; count < 8; count++) send(scans(1), from(1));
  await reaches(() => running('requests'), 8);

  await match.act('modifyValue', ADD_ONE);
  expect(await ordinary.nextMatch()).toEqual({ version: version + 1 });
  expect(costly.inbox).toEqual([]);
  stuck.release();
  expect(await costly.nextMatch()).toEqual({ version: version + 1 });
});

test('a long answer is worked out over many turns of the event loop, and is whole and in order', async () => {
  const { drawlistIds } = await node.guest.ask('encounter', { id: match.encounterId }, 'drawlistIds');
  const query = `{ encounter(id: ${match.encounterId}) { drawlist { ${aliases(1000, () => 'id')} } } }`;
  let [answered, scrapesDuringWork] = [false, 0];
  const answer = node.guest.query(query).finally(() => (answered = true));
  while (!answered) scrapesDuringWork += await running('large_requests');
  expect((await answer).encounter.drawlist.map((card) => [...new Set(Object.values(card))].join())).toEqual(
    drawlistIds.map(String),
  );
  expect(scrapesDuringWork).toBeGreaterThan(0);
});
