// A node that keeps answers, held against one that reads everything from the database.
import { jest } from '@jest/globals';
import { ChangeStream } from 'mongodb';
import { untilCachesAreOn } from '../support/database-commands.ts';
import { metric } from '../support/metrics.ts';
import { hide, suspend, unhide } from '../support/moderation.ts';
import { MUTATIONS, newCallers, startNodeForMutations } from '../support/mutations.ts';
import { startNode } from '../support/node.ts';
import { seededRandom } from '../support/seeded-random.ts';
import { codeOf, eventually } from '../support/waiting.ts';

async function startPair() {
  const caching = await startNodeForMutations();
  const plain = await startNode({ mongodbUri: caching.mongodbUri });
  await plain.db.changes.stop();
  await untilCachesAreOn(caching);

  async function expectSameAnswer(caller, query) {
    const [given, expected] = await Promise.all([caching, plain].map((node) => caller.at(node).send(query)));
    expect({ query, data: given.data, errors: given.errors }).toEqual({
      query,
      data: expected.data,
      errors: expected.errors,
    });
  }
  return { caching, plain, expectSameAnswer, hits: () => metric(caching, 'drawlist_answer_cache_hits_total') };
}

afterEach(() => jest.restoreAllMocks());

test('under random writes, hiding and changes of role, both give every caller the same answers', async () => {
  const { caching, plain, expectSameAnswer, hits } = await startPair();
  const random = seededRandom(17);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const users = [await plain.user(), await plain.user(), await plain.user()];
  const encounters = [await plain.encounter(users[0]), await plain.encounter(users[1])];
  const name = () => pick(['Otter', 'Pike', 'Heron']);
  const cardId = () => pick([1, 2, 3, 4, 5, 6, 7]);
  const subject = () => pick([{ card: cardId() }, { encounter: pick(encounters) }, { user: pick(users).address }]);

  const writes = [
    (node) => node.card(pick(users).at(node), { name: name() }),
    (node) => Promise.any(users.map((user) => user.at(node).ask('editCard', { id: pick([5, 6, 7]), name: name() }))),
    (node) => node.admin.ask('setCardStatus', { id: cardId(), status: 'TRIAL' }),
    (node) => node.admin.ask('reviseCards', { cards: [{ id: cardId(), name: name() }] }),
    (node) => pick(users).at(node).ask('deleteCard', { id: cardId() }),
    (node) => pick(users).at(node).ask('editProfile', { alias: name() }),
    (node) => users[0].at(node).ask('editEncounter', { id: encounters[0], name: name(), listed: random() < 0.5 }),
    (node) => node.result(pick(users), pick(encounters), random() < 0.5),
    (node) =>
      pick(users)
        .at(node)
        .ask('setLiked', { encounterId: pick(encounters), liked: random() < 0.7 }),
    (node) => hide(node.admin, subject()),
    (node) => hide(node.admin, subject()),
    (node) => unhide(node.admin, subject()),
    (node) => node.admin.ask('setUserRoles', { user: pick(users).address, roles: pick([[], ['MODERATOR']]) }),
    (node) => node.admin.ask('setUserRoles', { user: pick(users).address, roles: pick([[], ['ADMIN']]) }),
    (node) => suspend(node.admin, pick(users), { hideAll: random() < 0.5 }),
    (node) => node.admin.ask('reinstateUser', { user: pick(users).address }),
  ];
  const card = 'id name status hidden hiddenReason owner { alias roles }';
  const encounter = `id name proven listed stats { attempts wins } owner { alias } headquarter { ${card} }`;
  const queries = [
    `a: card(id: 1) { ${card} } b: card(id: 6) { ${card} }`,
    `cards(first: 3) { nodes { ${card} } pageInfo { endCursor } }`,
    `cards(orderBy: NAME, filter: { nameContains: "e" }) { nodes { ${card} } totalCount }`,
    `cards(filter: { owner: "${users[0].address}" }) { nodes { id } }`,
    'cards(filter: { ids: [5, 6, 7] }) { nodes { id revisions { nodes { name } } } }',
    `cards(filter: { hidden: true }) { nodes { id } }`,
    `encounter(id: 2) { ${encounter} }`,
    `encounters(orderBy: PLAYERS) { nodes { ${encounter} } }`,
    `encounters(direction: DESC) { nodes { id wonBy(user: "${users[2].address}") likedBy(user: "${users[2].address}") } }`,
    'encounter(id: 1) { proof { id } insights { winsByTurn { at count } } records { nodes { rank user { alias } } } }',
    `user(address: "${users[1].address}") { alias suspension { reason } designedCards { nodes { name } } }`,
    'viewer { address alias roles ownedEncounters { nodes { name } } }',
  ].map((fields) => `{ ${fields} }`);

  const codes = [];
  for (let step = 0; step < 40; step++) {
    codes.push(await codeOf(pick(writes)(pick([caching, plain]))));
    for (const query of queries) {
      const callers = [pick(users), pick([plain.guest, ...users])];
      for (const caller of callers) await eventually(() => expectSameAnswer(caller, query), 5000);
    }
  }
  expect(codes.filter((code) => code === 'OK').length).toBeGreaterThan(20);
  expect(await hits()).toBeGreaterThan(100);
}, 120_000);

test('a node shows each of its own mutations at once, without the change stream', async () => {
  const { caching, expectSameAnswer, hits } = await startPair();
  const { tryNext } = ChangeStream.prototype;
  jest.spyOn(ChangeStream.prototype, 'tryNext').mockImplementation(async function () {
    await tryNext.call(this);
    return null;
  });
  const { callers, argumentsFor } = await newCallers(caching);
  const newest = (list, fields) => `{ ${list}(direction: DESC, first: 2) { totalCount nodes { id ${fields} } } }`;
  const queries = [
    newest('cards', 'name value status hidden'),
    newest('encounters', 'name proven'),
    newest('adventures', 'chapters { story }'),
    '{ users(first: 100) { nodes { address alias roles } } }',
    `{ user(address: "${callers.owner.address}") { images { totalCount } } }`,
  ];
  const expectSameAnswers = () => Promise.all(queries.map((query) => expectSameAnswer(callers.admin, query)));

  for (const [name, [[kind]]] of Object.entries(MUTATIONS)) {
    const given = await argumentsFor(name, callers[kind]);
    // An action writes to its match alone.
    if (given.matchId && name !== 'voidMatch') continue;
    // Twice, so that they are stored.
    await expectSameAnswers();
    await expectSameAnswers();
    await callers[kind].ask(name, given);
    await expectSameAnswers();
  }
  expect(await hits()).toBeGreaterThan(100);
}, 120_000);
