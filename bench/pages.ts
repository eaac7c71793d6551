// The time of a page of 100 cards, in every order and under every indexed filter.
import { median, printTable, repeated, timed } from './measure.ts';
import { addressOf, type Dataset } from './seed.ts';
import { startDrawlist } from './servers.ts';

const QUERY = `query($filter: CardFilter, $orderBy: CardOrder!, $direction: Direction!, $after: String) {
  cards(filter: $filter, orderBy: $orderBy, direction: $direction, first: 100, after: $after) { nodes { id name value owner { alias } } pageInfo { endCursor } } }`;

/** For each field, a common value, a rare or absent one, and several. */
const FILTERS = [
  { owner: addressOf(7) },
  { ids: Array.from({ length: 1000 }, (_, index) => 1 + index * 199) },
  ...[['PERMANENT'], ['BANNED'], ['PERMANENT', 'SUSPENDED']].map((statuses) => ({ statuses })),
  ...[['ENTITY'], ['HEADQUARTER', 'PLACE']].map((types) => ({ types })),
  ...[['COMMON'], ['UNIQUE'], ['RARE', 'UNIQUE']].map((rarities) => ({ rarities })),
  ...[['Nature'], ['Unheard of'], ['Nature', 'Culture']].map((classes) => ({ classes })),
  ...[['PASSIVE'], ['GOOD_OLD_TIMES'], ['PASSIVE', 'CHAMELEON']].map((traits) => ({ traits })),
];

export async function cardPages(folder: string, data: Dataset): Promise<void> {
  const server = await startDrawlist(folder, data.uri);

  /** Five pages each way. Most of their cards are not cached yet. */
  async function walk(orderBy: string, filter?: object): Promise<number[]> {
    const walks = await repeated(2, (way) => {
      let after: string | null = null;
      return repeated(5, () =>
        timed(async () => {
          const { cards } = await server.ask<{ cards: { pageInfo: { endCursor: string | null } } }>(QUERY, {
            filter,
            orderBy,
            after,
            direction: way ? 'DESC' : 'ASC',
          });
          after = cards.pageInfo.endCursor;
        }),
      );
    });
    return walks.flat();
  }

  await repeated(20, (index) => walk('NAME', { owner: addressOf(100 + index) }));
  const rows = [];
  const cases: [string, string, (object | undefined)[]][] = [
    ...['ID', 'NAME', 'VALUE', 'COST'].map((orderBy): [string, string, undefined[]] => [orderBy, 'none', [undefined]]),
    ...['ID', 'NAME'].map((orderBy): [string, string, object[]] => [orderBy, `each of ${FILTERS.length}`, FILTERS]),
    ['NAME', 'a substring that no card has', [{ nameContains: 'zebra' }]],
  ];
  for (const [orderBy, label, filters] of cases) {
    const times = (await repeated(filters.length, (index) => walk(orderBy, filters[index]))).flat();
    rows.push({ Order: orderBy, Filter: label, 'Median ms': median(times), 'Slowest ms': Math.max(...times) });
  }
  await server.stop();
  printTable(`A page of 100 out of ${data.cards.toLocaleString('en-US')} cards`, rows);
}
