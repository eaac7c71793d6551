import { jest } from '@jest/globals';
import { getNamedType, isLeafType, isObjectType, isRequiredArgument } from 'graphql';
import { Collection } from 'mongodb';
import { operationFor, schema } from '../support/caller.ts';
import { newChallenge, runChallengeJobs } from '../support/challenges.ts';
import { commandsOf, untilCachesAreOn } from '../support/database-commands.ts';
import { readFeedNow } from '../support/feed.ts';
import { hide } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { upload } from '../support/pictures.ts';
import { openSocket } from '../support/socket.ts';
import { codeOf, eventually } from '../support/waiting.ts';

const node = await startNode();
const { admin, guest } = node;
const match = await node.match({});
const { player: owner, gameserver, encounterId } = match;
const [stranger, backend, moderator] = await Promise.all([node.user(), node.user('BACKEND'), node.user('MODERATOR')]);
const outsiders = [guest, stranger, backend];

const challenge = await newChallenge(node, [encounterId]);
const adventureId = await node.adventure(owner, [encounterId]);
const { run } = await gameserver.ask('doAdventure', { adventureId, user: stranger.address }, 'run { id }');
await gameserver.ask('closeEncounter', { encounterId, user: stranger.address, won: true });
await runChallengeJobs(node);
await node.grant(owner, match.cardIds[0], 1);
const { drawlistIds } = await guest.ask('encounter', { id: encounterId }, 'drawlistIds');
/** Of the draft that the first test makes. */
const id = match.cardIds[0] + 1;
const drawlist = [...drawlistIds.slice(0, 39), id];

const PARAMETER = { key: 'set', value: 'Secret' };
const SECRET = { name: 'Secret', key: 'Secret', text: 'Secret', classes: ['Secret'], parameters: [PARAMETER] };

/** By `Type.field`, what a required argument is given. A new field with one needs a row here. */
const ARGUMENTS = {
  'Query.card': `id: ${id}`,
  'Query.encounter': `id: ${encounterId}`,
  'Query.adventure': `id: ${adventureId}`,
  'Query.run': `id: "${run.id}"`,
  'Query.challenge': `id: ${challenge.id}`,
  'Query.match': `id: "${match.id}"`,
  'Query.case': 'id: "1"',
  'Query.user': `address: "${owner.address}"`,
  'Query.userByIdentity': 'provider: "steam", subject: "1"',
  'Query.checkDrawlist': `owner: "${owner.address}", drawlist: [${drawlist}]`,
  'Card.revisionIn': `matchId: "${match.id}"`,
  'Adventure.openRun': `user: "${stranger.address}"`,
  'Challenge.entryOf': `user: "${stranger.address}"`,
  'Encounter.recordOf': `user: "${stranger.address}"`,
  'Encounter.openMatch': `user: "${owner.address}"`,
  'Match.at': 'version: 1',
  'Match.card': 'instanceId: 1',
  'MatchSnapshot.card': 'instanceId: 1',
};

function objectFieldsOf(type) {
  return Object.values(type.getFields())
    .map((field) => ({ from: type, field, to: getNamedType(field.type) }))
    .filter(({ to }) => !isLeafType(to));
}

/** To each type that can be reached from one, the shortest list of fields. */
function pathsFrom(start) {
  const paths = new Map([[start, []]]);
  for (const [type, path] of paths)
    for (const step of objectFieldsOf(type)) if (!paths.has(step.to)) paths.set(step.to, [...path, step]);
  return paths;
}

function selectionOf([step, ...rest]) {
  if (!step) return 'id name key status';
  const { from, field, to } = step;
  const given = ARGUMENTS[`${from}.${field.name}`];
  if (!given && field.args.some(isRequiredArgument)) throw new Error(`${from}.${field.name} needs a row in ARGUMENTS.`);
  const isPaged = field.args.some(({ name }) => name === 'first');
  const args = [given, isPaged && 'first: 5'].filter(Boolean).join(', ');
  const count = isObjectType(to) && 'totalCount' in to.getFields() ? 'totalCount' : '';
  return `${field.name}${args && `(${args})`} { ${count} ${selectionOf(rest)} }`;
}

/** For each field from which a card can be reached, the shortest query that goes through it to a card. */
function queriesToCards() {
  const selections = [...pathsFrom(schema.getQueryType())].flatMap(([type, way]) =>
    objectFieldsOf(type).flatMap((step) => {
      const onward = pathsFrom(step.to).get(schema.getType('Card'));
      return onward ? [`{ ${selectionOf([...way, step, ...onward])} }`] : [];
    }),
  );
  return [...new Set(selections)].map((query) => [query]);
}

const FILTERS = [
  { ids: [id, 1] },
  { owner: owner.address },
  { usableBy: owner.address },
  { ids: [id], usableBy: owner.address },
  { statuses: ['DRAFT'] },
  { keys: ['Secret'] },
  { names: ['Secret'] },
  { classes: ['Secret'] },
  { textContains: 'Secret' },
  { parameter: PARAMETER },
];
const copies = { user: stranger.address, cards: [{ cardId: id, count: 1 }] };
const NAMING_THE_DRAFT = [
  ...FILTERS.map((filter) => operationFor('cards', { filter }, 'totalCount nodes { name } pageInfo { endCursor }')),
  operationFor('checkDrawlist', { owner: owner.address, drawlist: [id, id] }, 'problems { code message }'),
  operationFor('user', { address: owner.address }, 'textBytes images { totalCount }'),
  operationFor('editCard', { id, name: 'Mine' }),
  operationFor('editCard', { id, key: 'Mine' }),
  operationFor('deleteCard', { id }),
  operationFor('report', { subject: { card: id }, reason: 'Rude.' }),
  operationFor('createEncounter', { drawlist }),
  operationFor('grantCards', copies),
  operationFor('takeCards', copies),
  operationFor('reviseCards', { cards: [{ id }] }),
  operationFor('setCardStatus', { id, status: 'TRIAL' }),
];

async function answersTo(caller, operations) {
  const answers = {};
  for (const [query, variables] of operations) {
    const { data, errors } = await caller.send(query, variables);
    answers[`${query} ${JSON.stringify(variables)}`] = { data, errors };
  }
  return answers;
}

test('a guest, a stranger and a backend cannot tell a draft from a deleted one, by any path', async () => {
  const walks = queriesToCards();
  expect(walks.length).toBeGreaterThan(50);
  const asOutsiders = () =>
    Promise.all(
      [guest, backend]
        .map((caller) => answersTo(caller, walks))
        .concat(outsiders.map((caller) => answersTo(caller, NAMING_THE_DRAFT))),
    );
  await untilCachesAreOn(node);
  await eventually(async () => expect(await guest.ask('standings', {}, 'totalCount')).toEqual({ totalCount: 1 }));
  const { cursor } = await readFeedNow(node);
  expect(await node.card(owner, { ...SECRET, imageUrl: await upload(owner) })).toBe(id);
  await owner.ask('report', { subject: { card: id }, reason: 'Mine.' });
  // The owner asks first, so that a cache would have an answer to give away.
  const queries = [...walks, ...NAMING_THE_DRAFT.filter(([query]) => query.startsWith('query'))];
  const seen = Object.values(await answersTo(owner, queries)).filter((answer) =>
    JSON.stringify(answer).includes('Secret'),
  );
  expect(seen.length).toBeGreaterThan(10);

  const withDraft = await asOutsiders();
  const codes = Object.values(withDraft[1]).flatMap(({ errors = [] }) =>
    errors.map(({ extensions }) => extensions.code),
  );
  expect([...new Set(codes)]).toEqual(['FORBIDDEN']);
  expect(JSON.stringify(withDraft.map(Object.values))).not.toContain('Secret');
  await owner.ask('deleteCard', { id });
  expect(await asOutsiders()).toEqual(withDraft);
  expect((await readFeedNow(node, { after: cursor })).events).toEqual([]);
});

test('subscribers with one query do not share a draft, and none enters a match', async () => {
  const draft = await node.card(owner, { name: 'Secret' });
  const user = 'user { designedCards { nodes { name } } }';
  const clients = await Promise.all([owner, guest, stranger].map((caller) => openSocket(caller)));
  const seeIt = async () =>
    Promise.all(clients.map(async (client) => JSON.stringify(await client.next()).includes('Secret')));
  for (const client of clients) client.watch(match.id, `version ${user}`);
  expect(await seeIt()).toEqual([true, false, false]);
  await expect(match.act('addCards', { side: 'PLAYER', zone: 'BOARD', cardIds: [draft] })).rejects.toMatchObject({
    reason: 'DRAFT_CARD',
  });
  await match.act('endTurn', { turn: 1 });
  expect(await seeIt()).toEqual([true, false, false]);
});

test('those who may see a draft find it only where they ask for it', async () => {
  const designer = await node.user();
  const draft = await node.card(designer);
  const callers = { designer, moderator, admin, gameserver, backend, guest };
  async function whoFinds(filter) {
    const names = [];
    for (const [name, caller] of Object.entries(callers)) {
      const { nodes } = await caller.ask('cards', { filter, first: 100 }, 'nodes { id }');
      if (nodes.some((card) => card.id === draft)) names.push(name);
    }
    return names;
  }
  for (const filter of [{ ids: [draft] }, { owner: designer.address }, { usableBy: designer.address }])
    expect(await whoFinds(filter)).toEqual(['designer', 'moderator', 'admin', 'gameserver']);
  expect(await whoFinds({ statuses: ['DRAFT'] })).toEqual(['moderator', 'admin']);
  expect(await whoFinds({})).toEqual([]);
  expect(await whoFinds({ names: ['Otter'] })).toEqual([]);
  expect(await codeOf(admin.ask('deleteCard', { id: draft }))).toBe('FORBIDDEN');

  await hide(moderator, { card: draft });
  expect((await moderator.ask('cards', { filter: { hidden: true } }, 'nodes { id }')).nodes).toEqual([{ id: draft }]);
});

test('a verdict or a first encounter makes a draft public', async () => {
  const designer = await node.user();
  const [judged, places] = [await node.card(designer), await node.drawlist(designer)];
  const listed = async () => (await guest.ask('cards', { filter: { owner: designer.address } }, 'nodes { id }')).nodes;
  expect(await listed()).toEqual([]);
  await admin.ask('setCardStatus', { id: judged, status: 'TRIAL' });
  await node.encounter(designer, { drawlist: places });
  expect(await listed()).toEqual([judged, places[0], places[1]].map((cardId) => ({ id: cardId })));
});

test('a page misses no card that stops being a draft while the page is read', async () => {
  const designer = await node.user();
  const ids = [];
  while (ids.length < 6) ids.push(await node.card(designer));
  const { find } = Collection.prototype;
  // The database may pause a scan anywhere. Between two batches it is sure to.
  const spy = jest.spyOn(Collection.prototype, 'find').mockImplementation(function (filter, options) {
    if (this.collectionName !== 'cards' || !options?.sort) return find.call(this, filter, options);
    const cursor = find.call(this, filter, { ...options, batchSize: 2 });
    async function toArray() {
      const first = await cursor.next();
      await admin.ask('setCardStatus', { id: ids[4], status: 'TRIAL' });
      return [first, ...(await cursor.toArray())];
    }
    return { toArray };
  });
  const filter = { owner: designer.address, statuses: ['DRAFT', 'TRIAL'] };
  const { nodes } = await designer.ask('cards', { filter }, 'nodes { id status }').finally(() => spy.mockRestore());
  expect(nodes.map(({ id }) => id)).toEqual(ids);
  expect(nodes[4].status).toBe('TRIAL');
});

test('a public page reads no index entry of a draft', async () => {
  await owner.ask('createCards', { cards: Array(200).fill({ name: 'Aardvark', type: 'ENTITY' }) });
  for (const orderBy of ['ID', 'NAME', 'VALUE', 'COST'])
    for (const filter of orderBy === 'NAME' ? [{}, { owner: owner.address }, { types: ['ENTITY'] }] : [{}]) {
      node.commands.length = 0;
      const { nodes } = await guest.ask('cards', { filter, orderBy, first: 99 }, 'nodes { id }');
      const {
        find,
        filter: query,
        sort,
        hint,
      } = node.commands.find((command) => command.find === 'cards' && command.sort);
      const { executionStats } = await node.db.mongo.command({ explain: { find, filter: query, sort, hint } });
      expect(executionStats.totalKeysExamined).toBeLessThanOrEqual(nodes.length + 2);
    }
});

test('a page by id passes known drafts without a query, until one of them is published', async () => {
  const reader = await startNode({ mongodbUri: node.mongodbUri });
  const first = await node.publicCard(owner);
  const drafts = [await node.card(owner), await node.card(owner)];
  const rest = [await node.publicCard(owner), await node.publicCard(owner), await node.publicCard(owner)];
  const after = (await guest.ask('cards', { filter: { ids: [first] } }, 'pageInfo { endCursor }')).pageInfo.endCursor;
  let asked = 0;
  // Each has an alias of its own, so that no whole answer is cached.
  const page = async (size) =>
    Object.values(await reader.guest.ask('cards', { first: size, after }, `a${asked++}: nodes { id }`))[0].map(
      (card) => card.id,
    );
  await eventually(async () => {
    await page(3);
    expect(await commandsOf(reader, async () => expect(await page(2)).toEqual(rest.slice(0, 2)))).toEqual([]);
  });
  await admin.ask('setCardStatus', { id: drafts[1], status: 'TRIAL' });
  await eventually(async () => expect(await page(2)).toEqual([drafts[1], rest[0]]));
});

test('only an id that was never given out is unknown', async () => {
  const last = await node.card(owner);
  const given = { owner: stranger.address, drawlist: [last, last + 1, 0] };
  const { problems } = await stranger.ask('checkDrawlist', given, 'problems { code }');
  expect(problems.map(({ code }) => code)).toEqual(['WRONG_LENGTH', 'NOT_OWNED', 'UNKNOWN_CARD', 'UNKNOWN_CARD']);
  expect(await codeOf(stranger.ask('editCard', { id: last }))).toBe('FORBIDDEN');
  expect(await codeOf(stranger.ask('editCard', { id: last + 1 }))).toBe('NOT_FOUND');
});
