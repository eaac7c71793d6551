import type { Document } from 'mongodb';
import { checkRange } from '../../common/checks.ts';
import type { FieldUse } from '../../common/cost.ts';
import type { MaybePromise } from '../../common/maybe-promise.ts';
import { badInput } from '../../common/refusal.ts';
import { quote } from '../../common/text.ts';
import { type Collection, IN_SNAPSHOT } from '../database.ts';
import { singleBatch } from './batch.ts';
import { longTextBytes } from './long-text.ts';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;
const MAX_PAGE_BYTES = 26 * 1024 * 1024;

/** For a cost. A page size that is out of range is refused as BAD_USER_INPUT, at no cost. */
export function pageSize(field: FieldUse): number {
  const first = field.argument('first') ?? DEFAULT_PAGE_SIZE;
  return typeof first === 'number' && first >= 0 && first <= MAX_PAGE_SIZE ? first : 0;
}

export interface PageRequest {
  first?: number | null;
  after?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  cursorAt(index: number): string;
  /** Null on an empty page of any list but the feed. */
  endCursor(): string | null;
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  /** The feed has none. */
  totalCount?(): Promise<number>;
}

type SortValue = string | number | Date;
export type Row = Record<string, SortValue>;
export type SortType = 'string' | 'number' | 'date';
type SortField = readonly [name: string, type: SortType];

export interface Order {
  /** Tells this order's cursors from any other's. */
  name: string;
  /** The last field is unique. */
  fields: readonly [SortField] | readonly [SortField, SortField];
  descending?: boolean;
}

/** Where the rows of a list come from. A row holds the fields of the order. */
export interface RowSource {
  after: (position: SortValue[] | undefined, limit: number) => Promise<Row[]>;
  count: () => Promise<number>;
}

/** `toNodes` gives undefined for a row whose document has been deleted since. */
export async function readPage<Node>(
  request: PageRequest,
  order: Order,
  rows: RowSource,
  toNodes: (rows: Row[]) => MaybePromise<(Node | undefined)[]>,
): Promise<Page<Node>> {
  const first = checkFirst(request);
  const position = request.after == null ? undefined : readCursor(request.after, order);
  const found = await rows.after(position, first + 1);
  const nodes = withinPageBytes(await toNodes(found.slice(0, first)));
  // A source of nodes answers none once the answer's budget is overdrawn.
  const pageRows = found.slice(0, nodes.length || first);
  const nodeRows = pageRows.filter((_, index) => nodes[index] !== undefined);
  let count: Promise<number> | undefined;
  return {
    nodes: nodes.filter((node) => node !== undefined),
    cursorAt: (index) => cursorOf(nodeRows[index], order),
    endCursor: () => (pageRows.length > 0 ? cursorOf(pageRows.at(-1), order) : null),
    hasNextPage: found.length > pageRows.length,
    hasPreviousPage: position !== undefined,
    totalCount: () => (count ??= rows.count()),
  };
}

export function checkFirst({ first }: PageRequest): number {
  return checkRange('first', first ?? DEFAULT_PAGE_SIZE, 0, MAX_PAGE_SIZE);
}

/** Ends a page early if its text might not fit in an answer. Any full page of cards or encounters within their limit fits. */
function withinPageBytes<Node>(nodes: Node[]): Node[] {
  let bytes = 0;
  const end = nodes.findIndex((node) => (bytes += longTextBytes(node)) > MAX_PAGE_BYTES);
  return end > 0 ? nodes.slice(0, end) : nodes;
}

/** A field of an order may be a path, such as `stats.likes`. */
export function positionOf(row: Row, { fields }: Order): SortValue[] {
  return fields.map(
    ([path]) => path.split('.').reduce<unknown>((value, name) => (value as Row | undefined)?.[name], row) as SortValue,
  );
}

/** Several lists as one. A row that is in two of them comes once, but their counts must not overlap. */
export function mergedRows(order: Order, ...sources: RowSource[]): RowSource {
  // MongoDB compares text by its UTF-8 bytes.
  const compareValues = (a: SortValue, b: SortValue | undefined): number =>
    typeof a === 'string' ? Buffer.compare(Buffer.from(a), Buffer.from(String(b))) : Number(a) - Number(b);

  return {
    async after(position, limit) {
      const rows = (await Promise.all(sources.map((source) => source.after(position, limit)))).flat();
      const distinct = new Map(rows.map((row) => [JSON.stringify(positionOf(row, order)), row]));
      const placed = [...distinct.values()].map((row) => ({ row, at: positionOf(row, order) }));
      placed.sort((a, b) => a.at.reduce<number>((sign, value, index) => sign || compareValues(value, b.at[index]), 0));
      return (order.descending ? placed.reverse() : placed).slice(0, limit).map(({ row }) => row);
    },
    count: async () => (await Promise.all(sources.map((source) => source.count()))).reduce((sum, each) => sum + each),
  };
}

/** The rows of a collection that match a filter. `hint` names the index to walk; `also` adds fields to each row. */
export function rowsMatching<Stored extends Document>(
  typed: Collection<Stored>,
  filter: Document,
  { fields, descending }: Order,
  { hint, also }: { hint?: Document; also?: Document } = {},
): RowSource {
  const collection = typed as unknown as Collection;
  const names = fields.map(([name]) => name);
  const direction: 1 | -1 = descending ? -1 : 1;
  const sort = Object.fromEntries(names.map((name) => [name, direction]));
  const projection = { _id: 0, ...Object.fromEntries(names.map((name) => [name, 1])), ...also };
  const beyond = descending ? '$lt' : '$gt';
  const filtered = Object.keys(filter).length > 0;
  const find = (range: Document, limit: number, by = sort): Promise<Row[]> =>
    collection
      .find<Row>(filtered ? { $and: [filter, range] } : range, {
        sort: by,
        projection,
        hint,
        ...IN_SNAPSHOT,
        ...singleBatch(limit),
      })
      .toArray();

  return {
    async after(position, limit) {
      if (!position) return find({}, limit);
      const [[key], tieBreak] = fields;
      const later = find({ [key]: { [beyond]: position[0] } }, limit);
      if (!tieBreak) return later;
      // Two ranges, since a single query with `$or` would walk all earlier ties again.
      const ties = find({ [key]: position[0], [tieBreak[0]]: { [beyond]: position[1] } }, limit, {
        [tieBreak[0]]: direction,
      });
      return (await Promise.all([ties, later])).flat().slice(0, limit);
    },
    count: () =>
      collection.countDocuments(filter, { ...IN_SNAPSHOT, hint: hint ?? (filtered ? undefined : { _id: 1 }) }),
  };
}

function tagOf(order: Order): string {
  return `${order.descending ? '-' : ''}${order.name}`;
}

export function cursorOf(row: Row | undefined, order: Order): string {
  return Buffer.from(JSON.stringify([tagOf(order), ...positionOf(row ?? {}, order)])).toString('base64url');
}

export function readCursor(cursor: string, order: Order): SortValue[] {
  let parts: unknown;
  try {
    parts = cursor.length <= 4096 && JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    // Refused below, like any other cursor that this list did not hand out.
  }
  const [tag, ...position] = Array.isArray(parts) ? (parts as unknown[]) : [];
  const values = order.fields.map(([, type], index) => readSortValue(position[index], type));
  if (tag !== tagOf(order) || position.length !== values.length || values.includes(undefined))
    throw badInput('after', `after ${quote(cursor)} is not a cursor of this list in this order.`);
  return values as SortValue[];
}

function readSortValue(value: unknown, type: SortType): SortValue | undefined {
  if (type !== 'date') return typeof value === type ? (value as SortValue) : undefined;
  return typeof value === 'string' && !Number.isNaN(Date.parse(value)) ? new Date(value) : undefined;
}
