// A plan against `graphql` itself, on a schema of every shape whose resolvers wait, fail and answer null at random.
import { crc32 } from 'node:zlib';
import { buildSchema, execute, getNullableType, isListType, isObjectType, parse, validate } from 'graphql';
import { partsOf } from '../../src/server/graphql/json-text.ts';
import { makePlan } from '../../src/server/graphql/plans/plan.ts';
import { runPlan } from '../../src/server/graphql/plans/run.ts';
import { randomQueries } from '../support/random-queries.ts';
import { seededRandom } from '../support/seeded-random.ts';

const FIELDS = `text: String  name: String!  count(plus: Int = 1): Int  share: Float!  flag: Boolean  id: ID!  suit: Suit
  words: [String]  grid: [[Int!]]!  one: Thing  own: Thing!  some: [Thing]  all: [Thing!]!  pairs: [[Thing!]!]`;
const schema = buildSchema(`enum Suit { OTTER HERON } type Thing { ${FIELDS} }
  type Query { ${FIELDS} } type Mutation { ${FIELDS} }`);

const LEAVES = {
  String: ['', 'Otter', 'a "b" \\ \n\0\u001f\u007f', 'Héron 🦦 \u2028', '\ud800', '\udc00x', 7, 'x'.repeat(70_000)],
  Int: [0, -0, -7, 2 ** 31 - 1, true],
  Float: [0.1, 1e21, -1.5e-7, 3],
  Boolean: [true, false],
  ID: ['a', 12],
  Suit: ['OTTER', 'HERON'],
};

/** A value depends on its place alone, so that both executors meet the same. */
function valueAt(place, declared, odds) {
  const random = seededRandom(1 + (crc32(place) % 2_000_000_000));
  random();
  const type = getNullableType(declared);
  function make() {
    if (random() < odds.fault)
      return [null, undefined, isObjectType(type) || isListType(type) ? null : {}][crc32(place) % 3];
    if (isListType(type))
      return Array.from({ length: Math.floor(random() * 4) }, (_, at) => valueAt(`${place}.${at}`, type.ofType, odds));
    return isObjectType(type) ? place : LEAVES[type.name][Math.floor(random() * LEAVES[type.name].length)];
  }
  if (random() >= odds.wait) return make();
  const [isSoon, fails] = [random() < 0.5, random() < odds.fault];
  if (odds.atOnce) return fails ? new Error(`Rejected at ${place}`) : make();
  const later = isSoon ? Promise.resolve() : new Promise(setImmediate);
  const value = later.then(() => (fails ? Promise.reject(new Error(`Rejected at ${place}`)) : make()));
  // Nobody looks at the rest of a list once an item has failed.
  value.catch(() => undefined);
  return value;
}

for (const type of ['Thing', 'Query', 'Mutation'].map((name) => schema.getType(name))) {
  for (const field of Object.values(type.getFields())) {
    field.resolve = (source, { plus = '' }, { odds, calls }) => {
      const place = `${source ?? odds.seed}.${field.name}${plus}`;
      calls.push(place);
      if (crc32(`${place}!`) / 2 ** 32 < odds.fault) throw new Error(`Thrown at ${place}`);
      return valueAt(place, field.type, odds);
    };
  }
}

async function bothAnswers(query, variableValues, odds) {
  const document = parse(query);
  expect(validate(schema, document)).toEqual([]);
  // `graphql` would leave failed promises behind, which ends a test. A plan must leave none.
  const contexts = [odds.fault > 0, false].map((atOnce) => ({ odds: { ...odds, atOnce }, calls: [] }));
  const expected = await execute({ schema, document, variableValues, contextValue: contexts[0] });
  const plan = makePlan(schema, document, document.definitions[0], variableValues);
  const { data, errors } = await runPlan(plan, variableValues, contexts[1]);
  const shown = (found = []) => found.map((error) => error.toJSON());
  return [
    { json: JSON.stringify(expected.data), errors: shown(expected.errors), calls: contexts[0].calls },
    { json: [...partsOf(data, 1000)].join(''), errors: shown(errors), calls: contexts[1].calls },
  ];
}

async function* cases(seed, odds) {
  const random = seededRandom(seed);
  const document = randomQueries(random, ({ args }) => (args.length > 0 ? '(plus: 2)' : ''));
  for (let count = 0; count < 150; count++) {
    const [kind, type] = random() < 0.25 ? ['mutation', 'Mutation'] : ['query', 'Query'];
    const variables = { yes: random() < 0.8, no: random() < 0.2 };
    yield bothAnswers(document(kind, schema.getType(type), 3), variables, { ...odds, seed: count });
  }
}

test('while nothing waits, the answer, its errors and the order of the calls are the same', async () => {
  let errors = 0;
  for await (const [expected, given] of cases(1, { wait: 0, fault: 0.04 })) {
    expect(given).toEqual(expected);
    errors += given.errors.length;
  }
  expect(errors).toBeGreaterThan(50);
});

test('while nothing fails, the answer and the calls are the same', async () => {
  for await (const [expected, given] of cases(2, { wait: 0.3, fault: 0 }))
    expect({ ...given, calls: given.calls.sort() }).toEqual({ ...expected, calls: expected.calls.sort() });
});

// Of two errors that race to make one place null, either may be told.
test('when values wait and fail, the data is the same, and errors explain the same nulls', async () => {
  function outermostNulls({ json, errors }) {
    const nulls = errors.map(({ path }) => {
      let [value, depth] = [JSON.parse(json), 0];
      while (value !== null) value = value[path[depth++]];
      return path.slice(0, depth).join('.');
    });
    return [...new Set(nulls)].sort();
  }
  for await (const [expected, given] of cases(3, { wait: 0.3, fault: 0.04 })) {
    expect(given.json).toBe(expected.json);
    expect(outermostNulls(given)).toEqual(outermostNulls(expected));
  }
});

test('a mutation begins when the one before it has ended', async () => {
  const query = 'mutation { all { some { name } } b: one { all { id } } pairs { own { text } } }';
  const [, { calls }] = await bothAnswers(query, {}, { seed: 5, wait: 1, fault: 0 });
  const roots = calls.map((place) => place.split('.')[1]);
  expect(roots.length).toBeGreaterThan(5);
  expect(roots).toEqual(roots.toSorted());
});

test("a plan's size counts each copy that it makes of a fragment's text", () => {
  const many = (field) => Array.from({ length: 50 }, (_, index) => `${'a'.repeat(90)}${index}: ${field}`).join(' ');
  const document = parse(`{ ${many('one { ...Names }')} } fragment Names on Thing { ${many('__typename')} }`);
  expect(makePlan(schema, document, document.definitions[0], {}).bytes).toBeGreaterThan(50 * 50 * 90);
});
