import { setTimeout as sleep } from 'node:timers/promises';
import { transaction } from '../../src/db/writing/transaction.ts';
import { resend } from '../../src/features/backend/delivery.ts';
import { pausedUntil } from '../../src/features/backend/pause.ts';
import { afterFailure, pauseAskedBy } from '../../src/features/backend/retry-rules.ts';
import { MAX_IN_FLIGHT, POLL_MS } from '../../src/features/backend/sender.ts';
import { recordEvent } from '../../src/features/feed/event.ts';
import { dropOldEvents } from '../../src/features/feed/expiry.ts';
import { readSettings } from '../../src/server/settings/settings.ts';
import { drawlistInHost } from '../support/command.ts';
import { readFeedNow } from '../support/feed.ts';
import { metric } from '../support/metrics.ts';
import { startNode } from '../support/node.ts';
import { newWebhookSecret, startReceiver, verifies } from '../support/receiver.ts';
import { atEnd, keepForFile } from '../support/scratch.ts';
import { eventually } from '../support/waiting.ts';

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];
const receiver = await startReceiver();
atEnd(receiver.close);
const nextSecret = newWebhookSecret();
const flags = {
  ...receiver.flags,
  webhookSecret: `${receiver.secret}, ${nextSecret}`,
  webhookTypes: 'card_revised,ENCOUNTER_CREATED',
};

const withoutUrl = await startNode();
const { mongodbUri, db } = withoutUrl;
const stored = (name) => db.mongo.collection(name);

/** One event for each id, on the node that has no URL. */
function revise(...cardIds) {
  return transaction(db, async (tx) => {
    for (const cardId of cardIds) await recordEvent(tx, 'CARD_REVISED', { cardId, revision: 2 });
  });
}
const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const takenIds = () =>
  receiver
    .taken()
    .map(({ data }) => data.cardId)
    .sort((a, b) => a - b);
const untilTaken = (...ids) => eventually(() => expect(takenIds()).toEqual(ids));
const untilQueueHas = (filter, count) =>
  eventually(async () => expect(await stored('deliveries').countDocuments(filter)).toBe(count));
const command = async (...args) =>
  (await drawlistInHost(['webhooks', ...args], { env: { MONGODB_URI: mongodbUri } })).stdout;

await revise(0);
let node = await startNode({ mongodbUri, ...flags });

/** The node for the rest of the file. */
async function startAgain(changes) {
  node = await startNode({ mongodbUri, ...flags, ...changes });
  keepForFile();
}

afterEach(async () => {
  receiver.comeBack();
  await resend(db);
  await untilQueueHas({}, 0);
  receiver.log.length = 0;
});

test('an event of a wanted type is posted as the feed has it, under each secret, and none from before the URL', async () => {
  const designer = await node.user();
  await node.result(designer, await node.encounter(designer), true);
  await revise(1);
  await eventually(() => expect(takenIds()).toContain(1));
  await untilQueueHas({}, 0);
  const { events } = await readFeedNow(node, { types: ['ENCOUNTER_CREATED', 'CARD_REVISED'] });
  const expected = events.slice(1).map(({ createdAt, ...event }) => ({ ...event, timestamp: createdAt }));
  expect(new Set(receiver.taken())).toEqual(new Set(expected));
  const secrets = [receiver.secret, nextSecret, newWebhookSecret()];
  expect(secrets.map((secret) => verifies(secret, receiver.log[0]))).toEqual([true, true, false]);
});

test('two nodes send each event once', async () => {
  const other = await startNode({ mongodbUri, ...flags });
  await revise(...range(1, 100));
  await untilTaken(...range(1, 100));
  await other.stop();
});

test('a redirect is a failure, which another process tries again after 5 s with a new signature', async () => {
  receiver.answer = () => [307, { location: '/elsewhere' }];
  await revise(1);
  await untilQueueHas({ lastError: 'HTTP 307' }, 1);
  await node.stop();
  receiver.comeBack();
  await startAgain();
  await untilTaken(1);
  const [first, second] = receiver.log;
  expect(second).toMatchObject({ path: '/events', body: first.body, verified: true });
  expect(second.headers['webhook-timestamp'] - first.headers['webhook-timestamp']).toBeGreaterThanOrEqual(5);
});

test('neither an event without an answer nor many that are refused hold up another', async () => {
  let release;
  const hanging = new Promise((resolve) => (release = resolve));
  receiver.answer = ({ data: { cardId } }) => (cardId === 1 ? hanging : [cardId === 1000 ? 200 : 500]);
  await revise(...range(1, 100));
  await untilQueueHas({}, 100);
  await revise(1000);
  await untilTaken(1000);
  release([204]);
});

test.each([500, 404])('a stream of one type that gets %i is held back, and holds up no other type', async (status) => {
  const designer = await node.user();
  const drawlist = await node.drawlist(designer);
  receiver.answer = ({ type }) => [type === 'CARD_REVISED' ? status : 200];
  await revise(...range(1, 80));
  await eventually(() => expect(receiver.log.length).toBeGreaterThanOrEqual(10));
  await node.encounter(designer, { drawlist });
  await revise(...range(81, 80));
  await eventually(() => expect(receiver.taken()).toMatchObject([{ type: 'ENCOUNTER_CREATED' }]));
  expect(receiver.log.length).toBeLessThan(80);
});

test('a receiver that is down gets about one try a second, and then everything', async () => {
  receiver.goDown();
  await revise(...range(1, 150));
  await eventually(() => expect(receiver.log.length).toBeGreaterThan(MAX_IN_FLIGHT + 1));
  const seconds = (Date.now() - receiver.log[0].at) / 1000;
  expect(receiver.log.length).toBeLessThanOrEqual(MAX_IN_FLIGHT + 10 + seconds);
  receiver.comeBack();
  await untilTaken(...range(1, 150));
});

test('Retry-After on a 429 holds every event back', async () => {
  receiver.answer = () => (receiver.comeBack(), [429, { 'retry-after': '3600' }]);
  await revise(1);
  await untilQueueHas({ dueAt: { $gt: new Date(Date.now() + HOUR_MS) } }, 1);
  await revise(2);
  await untilQueueHas({}, 2);
  await sleep(2 * POLL_MS);
  expect(receiver.log).toHaveLength(1);
});

test('a 410 pauses delivery across a restart, until the URL is another', async () => {
  receiver.answer = () => (receiver.comeBack(), [410]);
  await revise(1);
  await untilQueueHas({ failures: 1 }, 1);
  await node.stop();
  await startAgain();
  expect(await command()).toContain('Delivery is paused, since the receiver answered 410 Gone.');
  expect(receiver.log).toHaveLength(1);
  await node.stop();
  await startAgain({ webhookUrl: `${flags.webhookUrl}/2` });
  expect(await pausedUntil(db)).toBeNull();
  await untilTaken(1);
});

test('the command and the metrics show what waits and what was given up, and --resend sends both', async () => {
  receiver.answer = () => [400, { 'retry-after': '3600' }];
  await revise(1, 2);
  await untilQueueHas({ failures: 1 }, 2);
  const [old, recent] = await stored('deliveries').find().toArray();
  const ago = (ms) => new Date(Date.now() - ms);
  await stored('deliveries').updateOne(
    { _id: old._id },
    { $set: { queuedAt: ago(3 * DAY_MS), dueAt: ago(0), failures: 8 } },
  );
  await stored('deliveries').updateOne({ _id: recent._id }, { $set: { queuedAt: ago(HOUR_MS) } });
  const read = (name) => metric(node, `drawlist_webhooks_${name}`);
  await eventually(async () => expect([await read('waiting'), await read('given_up')]).toEqual([1, 1]));
  expect(Math.floor((await read('oldest_wait_seconds')) / 60)).toBe(60);
  expect(await command()).toMatch(
    /^Waiting: 1\n {2}\w+ CARD_REVISED, .*failed 1 time: HTTP 400\nGiven up: 1\n.*failed 9 times: HTTP 400\n$/,
  );

  receiver.comeBack();
  expect(JSON.parse(await command('--resend', '--json'))).toMatchObject({ resent: 1, givenUp: 0 });
  await untilTaken(1, 2);
});

test('an event that waits is sent with the stand-in of a user who has been erased since', async () => {
  receiver.answer = () => [400, { 'retry-after': '3600' }];
  const designer = await node.user();
  await node.encounter(designer);
  await untilQueueHas({ failures: 1 }, 1);
  const { user } = await node.admin.ask('eraseUser', { user: designer.address }, 'user { address }');
  await eventually(async () => expect(await stored('feed').countDocuments({ names: designer.address })).toBe(0));
  receiver.comeBack();
  await resend(db);
  await eventually(() => expect(receiver.taken()).toMatchObject([{ data: { owner: user.address } }]));
});

test('a delivery goes when its event expires', async () => {
  receiver.answer = () => [400, { 'retry-after': '3600' }];
  await revise(1);
  await untilQueueHas({ failures: 1 }, 1);
  await stored('feed').updateMany({}, { $set: { createdAt: new Date(0) } });
  await dropOldEvents(db);
  expect(await stored('deliveries').countDocuments()).toBe(0);
});

describe('the rules for a failure', () => {
  const start = new Date('2030-01-01T00:00:00Z');

  test('the intervals grow to 8 hours, and it is given up after 3 days', () => {
    const hours = [];
    let delivery = { failures: 0, queuedAt: start, dueAt: start };
    while (!delivery.givenUp) {
      hours.push((delivery.dueAt - start) / HOUR_MS);
      delivery = { ...delivery, ...afterFailure(delivery, { error: 'HTTP 500' }, delivery.dueAt) };
    }
    const gaps = hours.slice(1, 10).map((hour, index) => hour - hours[index]);
    expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
    expect(Math.floor(gaps.at(-1))).toBe(8);
    expect(hours.slice(-2).map((hour) => hour >= 72)).toEqual([false, true]);
  });

  test('an event that has waited out a long pause still gets its tries', () => {
    const later = new Date(start.getTime() + 4 * DAY_MS);
    expect(afterFailure({ failures: 0, queuedAt: start }, { error: 'HTTP 500' }, later).givenUp).toBe(false);
  });

  test.each([
    [503, '120', 120_000],
    [503, 'Tue, 01 Jan 2030 00:01:00 GMT', 60_000],
    [429, '9'.repeat(400), DAY_MS],
    [503, 'soon', undefined],
    [500, '120', undefined],
  ])('Retry-After, case %#', (status, retryAfter, ms) => {
    expect(pauseAskedBy({ status, retryAfter }, start)).toEqual(ms && new Date(start.getTime() + ms));
  });
});

describe('settings', () => {
  test.each([
    [{ webhookUrl: 'ftp://127.0.0.1/' }, /^DRAWLIST_WEBHOOK_URL must be/],
    [{ webhookSecret: 'whsec_c2hvcnQ=' }, /^DRAWLIST_WEBHOOK_SECRET must be/],
    [{ webhookSecret: 'A'.repeat(38) }, /^DRAWLIST_WEBHOOK_SECRET must be/],
    [{ webhookTypes: 'MATCH_WON' }, /"MATCH_WON", and must be .* MATCH_CLOSED/],
  ])('refuse %j', (given, message) => {
    expect(() => readSettings(given, {})).toThrow(message);
  });

  test('a URL needs a secret', async () => {
    await expect(startNode({ mongodbUri, webhookUrl: flags.webhookUrl })).rejects.toThrow(
      'Set DRAWLIST_WEBHOOK_SECRET',
    );
  });
});
