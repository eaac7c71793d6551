export interface Load {
  perSecond: number;
  p99: number;
}

/** Makes `count` calls, from this many connections that each wait for their answer. */
export async function load(
  count: number,
  connections: number,
  call: (connection: number, index: number) => Promise<unknown>,
): Promise<Load> {
  const times: number[] = [];
  let next = 0;
  const total = await timed(() =>
    Promise.all(
      Array.from({ length: connections }, async (_, connection) => {
        while (next < count) times.push(await timed(() => call(connection, next++)));
      }),
    ),
  );
  return { perSecond: (1000 * count) / total, p99: quantile(times, 0.99) };
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function repeated<Result>(count: number, work: (index: number) => Promise<Result>): Promise<Result[]> {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const names = Object.keys(rows[0] ?? {});
  const show = (value: string | number): string =>
    typeof value === 'string' ? value : value.toLocaleString('en-US', { maximumFractionDigits: value < 100 ? 1 : 0 });
  const lines = [names, names.map(() => '---'), ...rows.map((row) => Object.values(row).map(show))];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
