// A process of its own that runs one flood, so that its work does not count toward the times that are measured.
import { FLOODS, type Target } from './floods.ts';

export interface Order extends Omit<Target, 'localAddress' | 'connections' | 'count'> {
  flood: string;
  addresses: number;
}

export type Outcomes = Record<Parameters<Target['count']>[0], number>;

/** It ends by itself, should the benchmark not end it. */
const MAX_MS = 120_000;

const { flood: name, addresses, ...target } = JSON.parse(process.argv[2] ?? '') as Order;
const flood = FLOODS[name];
if (!flood) throw new Error(`There is no flood "${name}".`);
const outcomes: Outcomes = { answered: 0, refused: 0, dropped: 0 };
const connections = addresses === 1 ? flood.connections : Math.max(2, Math.ceil(flood.connections / addresses));

setTimeout(() => process.exit(1), MAX_MS);
process.on('disconnect', () => process.exit());
process.on('message', () => process.send?.(outcomes));
process.send?.('started');
for (let index = 0; index < addresses; index++)
  void flood.run({
    ...target,
    localAddress: `127.0.1.${index + 1}`,
    connections,
    count: (outcome) => outcomes[outcome]++,
  });
