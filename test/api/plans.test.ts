// A query's first run is `graphql`'s, and later ones follow a plan. Nobody may be able to tell.
import { jest } from '@jest/globals';
import { getNamedType } from 'graphql';
import { Plans } from '../../src/server/graphql/plans/plans.ts';
import { VARIED_CARDS } from '../support/arbitrary-actions.ts';
import { schema } from '../support/caller.ts';
import { cacheNoAnswers } from '../support/database-commands.ts';
import { hide } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { randomQueries, requiredArguments } from '../support/random-queries.ts';
import { seededRandom } from '../support/seeded-random.ts';
import { eventually } from '../support/waiting.ts';

const node = await startNode();
const match = await node.match(...VARIED_CARDS);

let run;
beforeEach(() => {
  cacheNoAnswers();
  run = jest.spyOn(Plans.prototype, 'run');
});
afterEach(() => jest.restoreAllMocks());

async function answer(caller, query, variables) {
  run.mockClear();
  const { status, data, errors } = await caller.send(query, variables);
  return { planned: run.mock.results[0]?.value !== undefined, status, json: JSON.stringify(data), errors };
}

test('random queries get the same answer with a plan and without', async () => {
  const { player, encounterId } = match;
  await node.result(await node.user(), encounterId, true);
  await node.adventure(player, [encounterId]);
  await hide(node.admin, { card: match.cardIds[0] });
  const values = { Int: 1, ID: `"${match.id}"`, Address: `"${player.address}"`, String: '"cost"' };
  const random = seededRandom(28);
  const document = randomQueries(random, (field) => {
    const given = requiredArguments(field).map(({ name, type }) => [name, values[getNamedType(type).name]]);
    if (given.some(([, value]) => value === undefined)) return undefined;
    if (field.args.some(({ name }) => name === 'first')) given.push(['first', 2]);
    return given.length > 0 ? `(${given.map((pair) => pair.join(': ')).join(' ')})` : '';
  });

  let [compared, tries] = [0, 0];
  for (let count = 0; count < 80; count++) {
    const [caller, query] = [[node.guest, player, node.admin][count % 3], document('query', schema.getQueryType(), 4)];
    // A job may change the data between the two answers.
    await eventually(async () => {
      const text = `${query} # ${++tries}`;
      const [first, second] = [await answer(caller, text), await answer(caller, text)];
      expect(first.planned).toBe(false);
      expect({ query, json: second.json, status: second.status }).toEqual({
        query,
        json: first.json,
        status: first.status,
      });
      expect(second.errors === undefined).toBe(first.errors === undefined);
      compared += Number(second.planned && !second.errors);
    });
  }
  expect(compared).toBeGreaterThan(40);
});

test.each([
  ['a refusal', 'query($first: Int) { cards(first: $first) { totalCount } }', { first: 1000 }, true],
  ['null for an argument', 'query($by: CardOrder = ID) { cards(orderBy: $by) { totalCount } }', { by: null }, true],
  ['a refused mutation', 'mutation { deleteCard(input: { id: 1 }) { id } }', {}, true],
  ['a bad variable', 'query($id: Int!) { card(id: $id) { id } }', { id: 'one' }, false],
  ['null for a directive', 'query($on: Boolean = true) { rules @skip(if: $on) { quota } }', { on: null }, false],
  [
    'a fragment on an interface',
    `{ match(id: "${match.id}") { ... on Table { turn ... on MatchSnapshot { version } ... on Match { id } } } }`,
    {},
    true,
  ],
  ['introspection', '{ __type(name: "Card") { name } rules { quota } }', {}, false],
])('%s is answered alike each time', async (_, query, variables, planned) => {
  const first = await answer(node.guest, query, variables);
  await answer(node.guest, query, variables);
  expect(await answer(node.guest, query, variables)).toEqual({ ...first, planned });
});

test('each operation of a document, and each choice of its directives, has a plan of its own', async () => {
  const query = 'query A($on: Boolean!) { a: __typename @include(if: $on) c: __typename } query B { b: __typename }';
  async function keysOf(operationName, on) {
    const body = JSON.stringify({ query, operationName, variables: { on } });
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${node.origin}/graphql`, { method: 'POST', headers, body });
    return Object.keys((await response.json()).data).join();
  }
  for (let count = 0; count < 3; count++)
    expect([await keysOf('A', true), await keysOf('A', false), await keysOf('B')]).toEqual(['a,c', 'c', 'b']);
});

test('a planned answer may be large, and is refused past the limit', async () => {
  const text = 'Ødegård "🦦" '.repeat(3000);
  const id = await node.publicCard(node.admin, { content: { text } });
  const copies = (count) => Array.from({ length: count }, (_, index) => `c${index}: content`).join(' ');
  for (let count = 0; count < 2; count++) {
    const { card } = await node.guest.query(`{ card(id: ${id}) { ${copies(10)} } }`);
    expect(Object.values(card)).toEqual(Array(10).fill({ text }));
    expect(await answer(node.guest, `{ card(id: ${id}) { ${copies(700)} } }`)).toMatchObject({
      planned: count > 0,
      json: 'null',
      errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }],
    });
  }
});
