import fc from 'fast-check';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { VARIED_CARDS } from '../support/arbitrary-actions.ts';
import { operationFor, schema } from '../support/caller.ts';
import { newChallenge } from '../support/challenges.ts';
import { MUTATIONS, newCallers, startNodeForMutations } from '../support/mutations.ts';
import { THOROUGH } from '../support/thorough.ts';

const node = await startNodeForMutations();
const match = await node.match(...VARIED_CARDS);
const caller = match.gameserver;
await node.admin.ask('setUserRoles', { user: caller.address, roles: ['ADMIN', 'GAMESERVER', 'BACKEND'] });
await node.encounter(caller);
const adventureId = await node.adventure(match.player, [await node.encounter(match.player)]);
const { run } = await caller.ask('doAdventure', { adventureId, user: caller.address }, 'run { id }');
const bystander = await node.user('GAMESERVER');
const { callers, argumentsFor } = await newCallers(node);
await bystander.ask('report', { subject: { encounter: match.encounterId }, reason: 'Rude.' });
const identity = { provider: 'steam', subject: '7' };
await callers.backend.ask('signInAs', identity);

/** Between two users whom no random call names, so that no purge or erasure in the background closes it. */
async function openCase() {
  const [reporter, { address }] = [await node.user(), await node.user()];
  await reporter.ask('report', { subject: { user: address }, reason: 'Rude.' });
  return (await node.admin.ask('cases', {}, 'nodes { id }')).nodes.at(-1);
}

/** Arguments with which a query finds something. A query that needs none is left out. */
const QUERIES = {
  card: { id: match.cardIds[0] },
  encounter: { id: match.encounterId },
  checkDrawlist: { owner: caller.address, drawlist: await node.drawlist(caller) },
  match: { id: match.id },
  adventure: { id: adventureId },
  run,
  challenge: { id: (await newChallenge(node, [match.encounterId])).id },
  case: await openCase(),
  user: { address: caller.address },
  userByIdentity: identity,
};

const cursor = (...parts) => Buffer.from(JSON.stringify(parts)).toString('base64url');
const HOSTILE = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '$set',
  '$$ROOT',
  '$name',
  'a.b',
  '__proto__',
  'constructor',
  '.*',
  '(',
  '\\',
  ':',
  '🦦',
  'ﷺ'.repeat(200),
  'x'.repeat(20_000),
  'https://cards.example/a',
];
const CURSORS = [
  cursor('cards:ID', 1e308),
  cursor('cards:NAME', '\0\ud800', -0.5),
  cursor('encounters', -1e308),
  cursor('-matches', '$'),
  cursor('standings', -1e308, '\0'),
  cursor('encounters:DIFFICULTY', 0.5, 1.5),
  cursor('users', { $ne: 1 }),
];
const text = fc.oneof(
  fc.constantFrom(...HOSTILE),
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.string({ minLength: 1 }),
);

const SCALARS = {
  String: text,
  ID: fc.oneof({ weight: 5, arbitrary: fc.constant(match.id) }, text),
  Int: fc.oneof(
    { weight: 5, arbitrary: fc.integer({ min: 1, max: 12 }) },
    fc.integer({ min: 40, max: 47 }),
    fc.constantFrom(0, -1, 1_000_000, 2 ** 31 - 1, -(2 ** 31)),
  ),
  Boolean: fc.boolean(),
  Address: fc.oneof({ weight: 9, arbitrary: fc.constantFrom(match.player.address, bystander.address) }, text),
  DateTime: fc.constantFrom(
    '2999-01-01T00:00:00Z',
    '0000-01-01T00:00:00+23:59',
    '9999-12-31T23:59:59.999999-23:59',
    '2030-02-30T00:00:00Z',
  ),
  JSON: fc.oneof(
    fc.jsonValue(),
    fc.dictionary(text, text),
    fc.constant(JSON.parse('['.repeat(1000) + ']'.repeat(1000))),
  ),
};

function valueOf(type, name) {
  const inner = getNullableType(type);
  let value = name === 'after' ? fc.constantFrom(...CURSORS, ...HOSTILE) : SCALARS[inner.name];
  if (isListType(inner)) value = fc.array(valueOf(inner.ofType), { maxLength: 3 });
  if (isEnumType(inner)) value = fc.constantFrom(...inner.getValues().map((each) => each.name));
  if (isInputObjectType(inner)) {
    const fields = Object.values(inner.getFields());
    value = inner.isOneOf
      ? fc.oneof(...fields.map((field) => fc.record({ [field.name]: valueOf(field.type) })))
      : recordOf(fields);
  }
  if (!value) throw new Error(`Add values for the scalar ${inner.name} to SCALARS in test/api/fuzz.test.ts.`);
  const mistyped = fc.constantFrom({ $gt: '' }, [[]], 1.5, null);
  return fc.oneof({ weight: 60, arbitrary: isNonNullType(type) ? value : fc.option(value) }, mistyped);
}

function recordOf(fields) {
  const requiredKeys = fields
    .filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined)
    .map(({ name }) => name);
  return fc.record(Object.fromEntries(fields.map(({ name, type }) => [name, valueOf(type, name)])), { requiredKeys });
}

/** Every field that needs no argument, two levels down. */
function selectionOf(type, levels) {
  const fields = Object.values(getNamedType(type).getFields()).filter(({ args }) =>
    args.every((arg) => !isNonNullType(arg.type) || arg.defaultValue !== undefined),
  );
  const select = (field) =>
    isLeafType(getNamedType(field.type))
      ? field.name
      : levels > 0 && field.name !== 'edges'
        ? `${field.name} { ${selectionOf(field.type, levels - 1)} }`
        : '';
  return ['__typename', ...fields.map(select)].join(' ');
}

const ROOT_FIELDS = [schema.getQueryType(), schema.getMutationType()].flatMap((type) =>
  Object.values(type.getFields()),
);
// Those that end the match or shut its player out come last, so that the actions meet an open one.
const ending = ({ name }) => Number(['closeEncounter', 'abandonMatch', 'suspendUser', 'eraseUser'].includes(name));

const CASES = ROOT_FIELDS.sort((a, b) => ending(a) - ending(b)).map((field) => [field.name, field]);

/** Calls the field, and checks that no fault of the server's comes of it. */
async function call(by, field, variables) {
  const declared = Object.fromEntries(Object.keys(variables).map((name) => [name, null]));
  const selection = isLeafType(getNamedType(field.type)) ? undefined : selectionOf(field.type, 1);
  const [query] = operationFor(field.name, declared, selection);
  const { status, data, errors = [] } = await by.send(query, variables);
  const unexpected = errors.filter(({ extensions }) =>
    /INTERNAL|GRAPHQL_|LIMIT_EXCEEDED|UNAVAILABLE/.test(extensions.code),
  );
  expect(node.logged.filter(({ level }) => level >= 50)).toEqual([]);
  expect(unexpected).toEqual([]);
  expect(status).toBeLessThan(500);
  return { accepted: data?.[field.name] != null, errors };
}

/** Who may call the field, how to get valid arguments for it, and where those are written down. */
function validCallOf({ name }) {
  if (name in schema.getQueryType().getFields())
    return { by: caller, makeArguments: () => QUERIES[name], table: 'QUERIES in test/api/fuzz.test.ts' };
  const table = 'MUTATIONS in test/support/mutations.ts';
  if (!MUTATIONS[name]) throw new Error(`Add ${name} to ${table}: who may call it, and valid arguments.`);
  const [allowed] = MUTATIONS[name];
  const by = callers[allowed.at(-1)];
  return { by, makeArguments: () => argumentsFor(name, by), table };
}

/** Functions that each put a random value in one argument, or in one field of an input object. */
function changesOf({ args }) {
  let seed = 2026;
  const valuesFor = ({ type, name }) => fc.sample(valueOf(type, name), { seed: seed++, numRuns: 3 });
  return args.flatMap((arg) => {
    const type = getNullableType(arg.type);
    if (!isInputObjectType(type)) return valuesFor(arg).map((value) => (valid) => ({ ...valid, [arg.name]: value }));
    return Object.values(type.getFields()).flatMap((field) =>
      valuesFor(field).map((value) => (valid) => ({
        ...valid,
        [arg.name]: { ...valid[arg.name], [field.name]: value },
      })),
    );
  });
}

test.each(CASES)('%s never fails with an internal error, whatever its arguments', async (_, field) => {
  for (const variables of fc.sample(recordOf(field.args), { seed: 2026, numRuns: THOROUGH ? 40 : 15 }))
    await call(caller, field, variables);
});

// Random arguments seldom pass every check together, so these calls start from ones that do.
test.each(CASES)('%s accepts a valid call, and never fails with one value of it changed', async (name, field) => {
  const { by, makeArguments, table } = validCallOf(field);
  const newVariables = async () => operationFor(name, await makeArguments())[1];
  const { accepted, errors } = await call(by, field, await newVariables());
  if (!accepted) {
    const answer = errors[0]?.message ?? 'null';
    throw new Error(`No call of ${name} is accepted. Give it valid arguments in ${table}. It answered: ${answer}`);
  }

  let valid;
  for (const change of changesOf(field)) {
    valid ??= await newVariables();
    // An accepted call may use up what its arguments name, as closing a match does.
    if ((await call(by, field, change(valid))).accepted) valid = undefined;
  }
});

test.each([
  ['JSON nested 200,000 deep', '['.repeat(200_000) + ']'.repeat(200_000)],
  ['JSON nested a million deep', '['.repeat(1_000_000) + ']'.repeat(1_000_000)],
  ['a number past the range of JSON', '1e999'],
])('%s is bad input wherever it is put', async (_, json) => {
  const [query] = operationFor('createCard', {});
  for (const input of [`{"name":"a","type":"ENTITY","content":${json}}`, `{"name":${json},"type":"ENTITY"}`, json]) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${caller.secret}` };
    const response = await fetch(`${node.origin}/graphql`, {
      method: 'POST',
      headers,
      body: `{"query":${JSON.stringify(query)},"variables":{"input":${input}}}`,
    });
    expect((await response.json()).errors[0].extensions.code).toBe('BAD_USER_INPUT');
  }
});

test('a null variable for an argument with a default is bad input', async () => {
  const { errors } = await node.guest.send('query($order: CardOrder = ID) { cards(orderBy: $order) { totalCount } }', {
    order: null,
  });
  expect(errors[0].extensions.code).toBe('BAD_USER_INPUT');
});
