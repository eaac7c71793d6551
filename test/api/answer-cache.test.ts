import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { Collection } from 'mongodb';
import { documentBytes } from '../../src/db/cache/bounded.ts';
import { Sources } from '../../src/db/cache/sources.ts';
import { AnswerCache } from '../../src/server/http/answer-cache.ts';
import { untilCachesAreOn } from '../support/database-commands.ts';
import { metric } from '../support/metrics.ts';
import { hide, suspend } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { codeOf, eventually } from '../support/waiting.ts';

const node = await startNode();
const other = await startNode({ mongodbUri: node.mongodbUri });

afterEach(() => jest.restoreAllMocks());

async function read(caller, query, headers) {
  const answer = await caller.send(query, undefined, headers);
  const line = node.logged.find(({ requestId }) => requestId === answer.headers.get('x-request-id'));
  return { ...answer, line, cached: line.cached ?? false };
}

/** Repeats a query until its answer is a cached one. */
function cached(caller, query, headers) {
  return eventually(async () => {
    const answer = await read(caller, query, headers);
    expect(answer.cached).toBe(true);
    return answer;
  });
}

function get(query, headers, { origin } = node) {
  return fetch(`${origin}/graphql?${new URLSearchParams({ query })}`, { headers });
}

describe('who shares an answer', () => {
  test('a guest and users without a role do, and each request is logged and counted', async () => {
    const [user, id] = [await node.user(), await node.publicCard(node.admin)];
    const query = `query Look { card(id: ${id}) { name } cards(first: 1) { totalCount } }`;
    const hits = await metric(node, 'drawlist_answer_cache_hits_total');
    await eventually(async () => {
      const { data } = await cached(node.guest, query);
      expect(await read(user, query)).toMatchObject({
        data,
        line: { cached: true, type: 'query', operation: 'Look', fields: ['card', 'cards'], user: user.address },
      });
    });
    expect(await metric(node, 'drawlist_answer_cache_hits_total')).toBeGreaterThanOrEqual(hits + 2);
  });

  test.each(['owner', 'guest', 'moderator'])('a hidden name stays hidden when the %s asks first', async (first) => {
    const [owner, stranger, moderator] = [await node.user(), await node.user(), await node.user('MODERATOR')];
    const callers = { owner, stranger, moderator, guest: node.guest };
    const id = await node.publicCard(owner, { name: 'Rude' });
    await hide(moderator, { card: id });
    const nameFor = async (who) => (await cached(callers[who], `{ card(id: ${id}) { name } }`)).data.card.name;
    await nameFor(first);
    expect(await nameFor('stranger')).not.toBe('Rude');
    expect(await nameFor('guest')).not.toBe('Rude');
    expect(await nameFor('owner')).toBe('Rude');
    expect(await nameFor('moderator')).toBe('Rude');
  });

  test('`viewer` is cached for each caller, and not past the end of their token', async () => {
    const users = [await node.user(), await node.user()];
    const query = '{ viewer { address } }';
    expect((await cached(node.guest, query)).data.viewer).toBeNull();
    for (const user of users) expect((await cached(user, query)).data.viewer.address).toBe(user.address);
    await node.admin.ask('revokeAllTokens', { user: users[0].address });
    expect(await codeOf(users[0].query(query))).toBe('UNAUTHENTICATED');
  });
});

describe('what is not cached', () => {
  async function expectNeverCached(caller, query) {
    await untilCachesAreOn(node);
    for (let count = 0; count < 3; count++) expect((await read(caller, query)).cached).toBe(false);
  }

  test("a mutation, an error, a match, a large answer, and any of a gameserver's", async () => {
    const { id, player, gameserver } = await node.match();
    const card = await node.publicCard(player, { content: { text: 'x'.repeat(50_000) } });
    await expectNeverCached(
      node.guest,
      `mutation { requestSignIn(input: { address: "${player.address}" }) { message } }`,
    );
    await expectNeverCached(node.guest, '{ cards(first: 1000) { totalCount } }');
    await expectNeverCached(node.guest, `{ match(id: "${id}") { version } }`);
    await expectNeverCached(node.guest, `{ card(id: ${card}) { a: content b: content c: content } }`);
    await expectNeverCached(gameserver, '{ rules { drawlistLength } }');
  });

  test('an answer that has been asked for only once', async () => {
    await untilCachesAreOn(node);
    const [query, size] = ['query Once { rules { quota } }', () => metric(node, 'drawlist_answer_cache_bytes')];
    const before = await size();
    await node.guest.query(query);
    expect(await size()).toBe(before);
    await cached(node.guest, query);
    expect(await size()).toBeGreaterThan(before);
  });

  test('what the passing of time changes', async () => {
    const [user, moderator] = [await node.user(), await node.user('MODERATOR')];
    const until = new Date(Date.now() + 3_600_000);
    await suspend(moderator, user, { until });
    await expectNeverCached(moderator, `{ user(address: "${user.address}") { suspension { until } } }`);
    await expectNeverCached(moderator, '{ users(suspended: true) { totalCount } }');
    await expectNeverCached(moderator, '{ viewer { tokens { id } } }');
  });

  test('an answer that a write outdated while it was made', async () => {
    const user = await node.user();
    const query = `{ cards(filter: { owner: "${user.address}" }) { nodes { id } } }`;
    await untilCachesAreOn(node);
    // It is the second answer that would be stored.
    await node.guest.query(query);
    let id;
    const { find } = Collection.prototype;
    const spy = jest.spyOn(Collection.prototype, 'find').mockImplementation(function (...given) {
      if (this.collectionName !== 'cards') return find.apply(this, given);
      spy.mockRestore();
      return {
        toArray: async () => {
          const old = await find.apply(this, given).toArray();
          const heard = [];
          node.db.changes.listen('cards', { changed: (each) => heard.push(each), reset() {} });
          id = await node.publicCard(user.at(other));
          await eventually(() => expect(heard).toContain(id));
          return old;
        },
      };
    });
    expect((await node.guest.query(query)).cards.nodes).toEqual([]);
    expect((await node.guest.query(query)).cards.nodes).toEqual([{ id }]);
  });
});

test("another node's insert ends a cached miss and a cached list, and leaves other answers", async () => {
  const last = await node.publicCard(node.admin);
  const [miss, list, card] = [`card(id: ${last + 1}) { id }`, 'cards { totalCount }', `card(id: ${last}) { id }`].map(
    (field) => `{ ${field} }`,
  );
  await sleep(200);
  const { totalCount } = (await cached(node.guest, list)).data.cards;
  expect((await cached(node.guest, miss)).data.card).toBeNull();
  await cached(node.guest, card);
  await node.publicCard(node.admin.at(other));
  await eventually(async () => expect((await cached(node.guest, miss)).data.card).toEqual({ id: last + 1 }));
  expect((await cached(node.guest, list)).data.cards.totalCount).toBe(totalCount + 1);
  await untilCachesAreOn(node);
  expect((await read(node.guest, card)).cached).toBe(true);
});

test.each(['gzip', 'identity'])('a cached answer is whole in the encoding %s', async (encoding) => {
  const text = 'Ødegård 🦦 '.repeat(300);
  const id = await node.publicCard(node.admin, { content: { text } });
  const { data, headers } = await cached(node.guest, `{ card(id: ${id}) { content } }`, {
    'accept-encoding': encoding,
  });
  expect(data.card.content).toEqual({ text });
  expect(headers.get('content-encoding') ?? 'identity').toBe(encoding);
  expect(headers.get('content-type')).toBe('application/json; charset=utf-8');
});

test('a short cached answer is not compressed, and a long one is counted anew once it is cached expanded', async () => {
  expect((await cached(node.guest, '{ rules { quota } }')).headers.get('content-encoding')).toBeNull();
  const id = await node.publicCard(node.admin, { content: { text: 'x'.repeat(50_000) } });
  const [query, size] = [`{ card(id: ${id}) { content } }`, () => metric(node, 'drawlist_answer_cache_bytes')];
  const before = await size();
  await cached(node.guest, query, { 'accept-encoding': 'gzip' });
  expect((await size()) - before).toBeLessThan(5000);
  await cached(node.guest, query, { 'accept-encoding': 'identity' });
  expect((await size()) - before).toBeGreaterThan(50_000);
});

describe('the room for answers', () => {
  const MIB = 2 ** 20;

  test('shrinks to 16 MiB as documents fill their caches, and the oldest answers go first', async () => {
    // The loop below keeps the change stream waiting, and on a busy machine for so long that the caches would go off.
    jest.spyOn(node.db.changes, 'current', 'get').mockReturnValue(true);
    let documents = 0;
    const answers = new AnswerCache(node.db, () => documents);
    function addAndExpand(key) {
      const questions = { askedAbout: new Set(), usedViewer: false };
      const sources = new Sources(node.db.writes);
      answers.add(key, { json: 'x'.repeat(100_000), record: {}, sources, viewer: null, questions });
      answers.plainBody(answers.find(key, null));
    }
    for (let index = 0; index < 300; index++) addAndExpand(`old ${index}`);
    expect(answers.bytes).toBeGreaterThan(30e6);

    for (const [documentMib, roomMib] of [
      [140, 20],
      [184, 16],
    ]) {
      documents = documentMib * MIB;
      addAndExpand('new');
      expect(Math.ceil(answers.bytes / MIB)).toBe(roomMib);
    }
    expect(['old 0', 'old 299'].map((key) => Boolean(answers.find(key, null)))).toEqual([false, true]);
  });

  test('goes by the documents that the node has cached', async () => {
    await untilCachesAreOn(other);
    const id = await node.publicCard(node.admin, { text: 'x'.repeat(400) });
    const before = documentBytes(other.db);
    await eventually(async () => {
      await other.guest.ask('card', { id }, 'name');
      expect(documentBytes(other.db) - before).toBeGreaterThan(400);
    });
  });
});

describe('ETag', () => {
  test('is the same on every node, cached or not, and gives 304 until the answer changes', async () => {
    const id = await node.publicCard(node.admin);
    const query = `{ card(id: ${id}) { name } }`;
    const { headers } = await get(query, {}, other);
    const etag = headers.get('etag');
    expect(headers.get('cache-control')).toBe('no-cache, max-age=0');
    for (const known of [etag, `"other", ${etag.slice('W/'.length)}`, etag]) {
      const again = await get(query, { 'if-none-match': known });
      expect(again.status).toBe(304);
      expect(again.headers.get('etag')).toBe(etag);
      expect(await again.text()).toBe('');
    }
    await node.admin.ask('reviseCards', { cards: [{ id, name: 'Pike' }] });
    const changed = await get(query, { 'if-none-match': etag });
    expect(await changed.json()).toEqual({ data: { card: { name: 'Pike' } } });
    expect(changed.headers.get('etag')).not.toBe(etag);
  });

  test('is on an answer that is never cached, and a browser may not store one for a token', async () => {
    const { id, player } = await node.match();
    const authorization = `Bearer ${player.secret}`;
    const query = `{ match(id: "${id}") { version } }`;
    const { headers } = await get(query, { authorization });
    expect(headers.get('cache-control')).toBe('private, no-store, max-age=0');
    expect((await get(query, { authorization, 'if-none-match': headers.get('etag') })).status).toBe(304);
  });

  test('is on no error and no POST', async () => {
    const failed = await get('{ cards(first: 1000) { totalCount } }', { 'if-none-match': '*' });
    expect(failed.headers.get('etag')).toBeNull();
    expect((await failed.json()).errors).toHaveLength(1);
    expect((await cached(node.guest, '{ rules { drawlistLength } }')).headers.get('etag')).toBeNull();
  });
});
