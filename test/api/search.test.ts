import { startNode } from '../support/node.ts';
import { refusalOf } from '../support/waiting.ts';

const node = await startNode();
const { guest } = node;

async function designerOf(...cards) {
  const designer = await node.user();
  const ids = [];
  for (const printed of cards) ids.push(await node.card(designer, printed));
  const find = async (filter) =>
    (await designer.ask('cards', { filter: { owner: designer.address, ...filter } }, 'nodes { id }')).nodes.map(
      ({ id }) => ids.indexOf(id),
    );
  return { designer, ids, find };
}

test('every filter narrows, and a list matches on any member', async () => {
  const { ids, find } = await designerOf(
    {
      name: 'Fox',
      type: 'PLACE',
      rarity: 'RARE',
      classes: ['Nature', 'Culture'],
      traits: ['PASSIVE'],
      status: 'TRIAL',
    },
    { name: 'Fox Den', classes: ['Nature'], text: 'Crème brûlée' },
    { name: 'Owl', type: 'ACTION', traits: ['TECHNIQUE'] },
  );
  const cases = [
    [{ statuses: ['TRIAL', 'BANNED'] }, [0]],
    [{ types: ['PLACE', 'ACTION'] }, [0, 2]],
    [{ rarities: ['COMMON'] }, [1, 2]],
    [{ classes: ['Nature', 'Culture'] }, [0, 1]],
    [{ classes: ['CÜLTURE'] }, [0]],
    [{ traits: ['TECHNIQUE'] }, [2]],
    [{ ids: [ids[2], ids[0]] }, [0, 2]],
    [{ ids: [] }, []],
    [{ types: [], classes: [], nameContains: '', ids: null }, [0, 1, 2]],
    [{ textContains: 'CREME' }, [1]],
    [{ nameContains: 'fox', rarities: ['RARE'] }, [0]],
  ];
  for (const [filter, expected] of cases)
    expect({ filter, found: await find(filter) }).toEqual({ filter, found: expected });
});

test('search text ignores case and accents, and is no pattern', async () => {
  const { find } = await designerOf(
    { name: 'Straße' },
    { name: 'ΟΔΟΣ' },
    { name: 'a.*[\\E' },
    { name: 'Ørn\0' },
    { name: 'Cafe\u0301' },
    { name: 'ガ' },
  );
  const cases = { STRASSE: [0], οδοσ: [1], '.*[\\e': [2], 'orn\0': [3], café: [4], カ: [], '^': [] };
  for (const [nameContains, expected] of Object.entries(cases))
    expect({ [nameContains]: await find({ nameContains }) }).toEqual({ [nameContains]: expected });
  expect(await find({ textContains: 'ᾷ.'.repeat(500) })).toEqual([]);
});

test("a user's own list does not widen to another owner", async () => {
  const [one, two] = [await designerOf({}), await designerOf({})];
  expect(
    await one.designer.ask(
      'viewer',
      {},
      `mine: designedCards { totalCount } theirs: designedCards(filter: { owner: "${two.designer.address}" }) { totalCount }`,
    ),
  ).toEqual({
    mine: { totalCount: 1 },
    theirs: { totalCount: 0 },
  });
});

describe('pages', () => {
  const CARDS = [
    ['b', 2, 0],
    ['Á', 1, 1],
    ['a', 2, 1],
    ['C', -1, 0],
    ['B', 2, 1],
  ].map(([name, value, cost]) => ({ name, value, cost }));
  const ORDERS = { ID: [0, 1, 2, 3, 4], NAME: [1, 2, 0, 4, 3], VALUE: [3, 1, 0, 2, 4], COST: [0, 3, 1, 2, 4] };

  test.each(Object.entries(ORDERS))(
    'by %s see each card once, in both directions, while cards are added',
    async (orderBy, expected) => {
      for (const direction of ['ASC', 'DESC']) {
        const { designer, ids } = await designerOf(...CARDS);
        const seen = [];
        for (let after, more = true; more;) {
          const { edges, pageInfo } = await designer.ask(
            'cards',
            { filter: { owner: designer.address }, orderBy, direction, first: 2, after },
            'edges { cursor node { id } } pageInfo { hasNextPage hasPreviousPage startCursor endCursor }',
          );
          expect(pageInfo).toMatchObject({
            hasPreviousPage: after !== undefined,
            startCursor: edges[0].cursor,
            endCursor: edges.at(-1).cursor,
          });
          seen.push(...edges.map(({ node: card }) => ids.indexOf(card.id)));
          ({ endCursor: after, hasNextPage: more } = pageInfo);
          await node.card(designer, CARDS[0]);
        }
        expect(seen.filter((index) => index >= 0)).toEqual(direction === 'ASC' ? expected : expected.toReversed());
      }
    },
  );

  test('hold 20 unless told, and may be empty', async () => {
    const { designer } = await designerOf(...Array(21).fill({}));
    const filter = { owner: designer.address };
    expect((await designer.ask('cards', { filter }, 'nodes { id }')).nodes).toHaveLength(20);
    expect(
      await designer.ask('cards', { filter, first: 0 }, 'totalCount nodes { id } pageInfo { hasNextPage endCursor }'),
    ).toEqual({ totalCount: 21, nodes: [], pageInfo: { hasNextPage: true, endCursor: null } });
  });

  test('refuse a cursor that is forged or from another order', async () => {
    await designerOf({ status: 'TRIAL' });
    const { endCursor } = (await guest.ask('cards', { orderBy: 'VALUE' }, 'pageInfo { endCursor }')).pageInfo;
    const forge = (parts) => Buffer.from(JSON.stringify(parts)).toString('base64url');
    const requests = [
      { orderBy: 'COST', after: endCursor },
      { orderBy: 'VALUE', direction: 'DESC', after: endCursor },
      ...['', 'x', forge(['cards:ID', { $gt: 0 }]), forge(['cards:ID']), forge(['cards:ID', 1, 2]), forge(null)].map(
        (after) => ({ after }),
      ),
    ];
    for (const request of requests)
      expect(await refusalOf(guest.ask('cards', request))).toMatchObject({ code: 'BAD_USER_INPUT', field: 'after' });
  });
});
