// How long a request past a limit takes to be refused, with the heap capped.
import { median, printTable, repeated, timed } from './measure.ts';
import type { Dataset } from './seed.ts';
import { ADMIN_SECRET, startDrawlist } from './servers.ts';

const repeat = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join(' ');
const FIND = 'query($ids: [Int!]) { cards(filter: { ids: $ids }) { totalCount } }';
const CREATE = 'mutation($input: CreateCardInput!) { createCard(input: $input) { card { id } } }';

export async function refusals(folder: string, data: Dataset): Promise<void> {
  const server = await startDrawlist(folder, data.uri, { NODE_OPTIONS: '--max-old-space-size=256' });
  const card = (content: unknown): object => ({ input: { name: 'Big', type: 'ENTITY', content } });
  const { createCard } = await server.ask<{ createCard: { card: { id: number } } }>(
    CREATE,
    card('x'.repeat(60_000)),
    ADMIN_SECRET,
  );

  const requests: Record<string, [query: string, variables?: object]> = {
    'A body of 3 MB': ['{ __typename }', { pad: 'x'.repeat(3_000_000) }],
    Depth: [`{ card(id: 1) { ${'owner { designedCards { nodes { '.repeat(30)} id ${'}'.repeat(92)}`],
    Cost: [`{ ${repeat(900, (index) => `a${index}: encounters(first: 100) { nodes { id } }`)} }`],
    'A million tokens': [`{ ${'a '.repeat(1_000_000)} }`],
    'Half a million comments': [`{ a ${'#\n'.repeat(500_000)} }`],
    'A fragment bomb': [
      `{ ...F0 } ${repeat(100, (index) => `fragment F${index} on Query { ...F${index + 1} ...F${index + 1} }`)}`,
    ],
    'One field 2,900 times': [`{ ${'__typename '.repeat(2900)} }`],
    'An answer of 170 MB': [`{ card(id: ${createCard.card.id}) { ${repeat(2900, (index) => `a${index}: content`)} } }`],
    'Content of 2 MB of text': [CREATE, card('x'.repeat(2_000_000))],
    'Content of 690,000 objects': [CREATE, card(Array(690_000).fill({}))],
    'Content of 124,000 objects': [CREATE, card(Array(124_000).fill({}))],
    'A list of a million ids': [FIND, { ids: Array(1_000_000).fill(1) }],
    'A list of 249,000 ids': [FIND, { ids: Array(249_000).fill(1) }],
  };

  const rows = [];
  for (const [name, [query, variables]] of Object.entries(requests)) {
    const times = await repeated(9, (index) => {
      // No two are the same text, so that none is answered from the cache of queries.
      const body = JSON.stringify({ query: query + ' '.repeat(index), variables });
      return timed(async () => {
        const answer = await server.post(body, ADMIN_SECRET);
        if (!/"LIMIT_EXCEEDED"|"BAD_USER_INPUT"/.test(answer))
          throw new Error(`${name} was not refused: ${answer.slice(0, 200)}`);
      });
    });
    rows.push({ Request: name, 'Median ms': median(times), 'Slowest ms': Math.max(...times) });
  }
  await server.stop();
  printTable('Refusals, with a heap of 256 MB', rows);
}
