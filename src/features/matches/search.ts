import type { Document } from 'mongodb';
import type { AnswerBudget } from '../../common/answer-budget.ts';
import { checkSet } from '../../common/checks.ts';
import type { Database } from '../../db/database.ts';
import { partialIndex } from '../../db/maintenance/indexes.ts';
import { batched, findByIds, singleBatch } from '../../db/reading/batch.ts';
import { type Order, type Page, type PageRequest, readPage, rowsMatching } from '../../db/reading/paging.ts';
import type { MatchFilter, MatchStatus } from '../../generated/schema.ts';
import { activeNow, OPEN_BY_PERIOD } from './activity.ts';
import { loadMatch, matches, type MatchSummary } from './match.ts';

export const STATUSES: MatchStatus[] = ['OPEN', 'WON', 'LOST', 'ABANDONED', 'VOIDED'];
const NEWEST_FIRST: Order = { name: 'matches', fields: [['_id', 'string']], descending: true };
const LATEST_CLOSE_FIRST: Order = {
  name: 'closed matches',
  fields: [
    ['closedAt', 'date'],
    ['_id', 'string'],
  ],
  descending: true,
};

/** A query must have this very condition, or the database reads the whole of an index that has it. */
export const IS_CLOSED = { $type: 'date' } as const;

/** They leave out open matches, so an opening does not pay for them. */
export const CLOSED_BY_TIME = [[], ['user'], ['encounterId']].map((fields) =>
  partialIndex({ closedAt: IS_CLOSED }, ...fields, 'status', 'closedAt', '_id'),
);

export const BY_ENCOUNTER_AND_CLOSE = { encounterId: 1, status: 1, closedAt: 1, _id: 1 };

export const SUMMARY = {
  encounterId: 1,
  user: 1,
  gameserver: 1,
  status: 1,
  version: 1,
  firstVersion: 1,
  patch: 1,
  seed: 1,
  seedHash: 1,
  openedAt: 1,
  updatedAt: 1,
  closedAt: 1,
  closedBy: 1,
  score: 1,
  runId: 1,
  chapter: 1,
  tail: { from: 1, bytes: 1, actors: 1 },
  table: { turn: '$table.turn' },
  bytes: { $bsonSize: '$table' },
};

/** A table of up to this size comes with its summary, which spares most matches a second read. */
const SMALL_TABLE_BYTES = 32 * 1024;
const IS_SMALL = { $lte: [SUMMARY.bytes, SMALL_TABLE_BYTES] };
const SUMMARY_WITH_SMALL_TABLE = { ...SUMMARY, table: { $cond: [IS_SMALL, '$table', SUMMARY.table] } };
/** Likewise with the events of its tail, if those are no larger. */
const SUMMARY_WITH_SMALL_HISTORY = {
  ...SUMMARY_WITH_SMALL_TABLE,
  events: { $cond: [{ $and: [IS_SMALL, { $lte: ['$tail.bytes', SMALL_TABLE_BYTES] }] }, '$tail.events', '$$REMOVE'] },
};

type SizedSummary = MatchSummary & { bytes: number };

/** Given when the tables are wanted. One can take a megabyte, so they are charged before they are read. */
type TableBudget = AnswerBudget | undefined;

export const loadSummary = batched<string, SizedSummary>((db, ids) =>
  findByIds(matches(db), ids, { projection: SUMMARY }),
);

const loadWithSmallTable = batched<string, SizedSummary>((db, ids) =>
  findByIds(matches(db), ids, { projection: SUMMARY_WITH_SMALL_TABLE }),
);

const loadWithSmallHistory = batched<string, SizedSummary>((db, ids) =>
  findByIds(matches(db), ids, { projection: SUMMARY_WITH_SMALL_HISTORY }),
);

/** For `Query.match`, whose cost allows so few calls that no table is refused for its size. */
export async function findMatch(
  db: Database,
  id: string,
  budget: AnswerBudget,
  wanted: { table: boolean; history: boolean },
): Promise<MatchSummary | undefined> {
  if (!wanted.table && !wanted.history) return loadSummary(db, id);
  const match = await (wanted.history ? loadWithSmallHistory : loadWithSmallTable)(db, id);
  if (!match) return undefined;
  const hasTable = 'instances' in match.table;
  if (!wanted.table && !hasTable) return match;
  if (!budget.readBeyondLimit(match.bytes + (match.events ? (match.tail?.bytes ?? 0) : 0))) return undefined;
  return hasTable ? match : loadMatch(db, id);
}

/** `within` narrows the filter further. */
export function listMatches(
  db: Database,
  request: PageRequest & { filter?: MatchFilter | null },
  tables: TableBudget,
  within: { player?: string; runId?: string } = {},
): Promise<Page<MatchSummary>> {
  const { user, gameserver, closedBy, encounterId, updatedBefore, active, closedAfter, closedBefore } =
    request.filter ?? {};
  const closedAt = {
    ...IS_CLOSED,
    ...(closedAfter && { $gte: closedAfter }),
    ...(closedBefore && { $lt: closedBefore }),
  };
  const byClose = Boolean(closedAfter ?? closedBefore);
  const { player, runId } = within;
  const statuses = checkSet('statuses', request.filter?.statuses);
  const users = player && user && player !== user ? { $in: [] } : (player ?? user);
  const filter = {
    // Every index has the status before the id. With each status named, the database merges their ranges in id order.
    status: { $in: statuses.length > 0 ? statuses : STATUSES },
    ...(users && { user: users }),
    ...(runId && { runId }),
    ...(gameserver && { gameserver }),
    ...(closedBy && { closedBy }),
    ...(encounterId != null && { encounterId }),
    ...(updatedBefore && { updatedAt: { $lt: updatedBefore }, resumedAt: { $not: { $gte: updatedBefore } } }),
    ...(active != null && { [active ? '$and' : '$nor']: [activeNow(db)] }),
    ...(byClose && { closedAt }),
  };
  const order = byClose ? LATEST_CLOSE_FIRST : NEWEST_FIRST;
  const rows = rowsMatching(matches(db), filter, order, { hint: indexFor(filter, active), also: SUMMARY });
  return readPage(request, order, rows, (found) => withTables(db, found as unknown as SizedSummary[], tables));
}

function indexFor(filter: Document, active: boolean | null | undefined): Document {
  const narrowest = ['runId', 'user', 'encounterId', 'closedBy', 'gameserver'].find((field) => field in filter);
  if (active && !narrowest) return OPEN_BY_PERIOD.key;
  // The matches of a run are few enough to be sorted.
  if (!('closedAt' in filter) || narrowest === 'runId') return { [narrowest ?? 'status']: 1, status: 1, _id: 1 };
  const leading = narrowest === 'user' || narrowest === 'encounterId' ? narrowest : 'status';
  return { [leading]: 1, status: 1, closedAt: 1, _id: 1 };
}

const loadOpenSummary = batched<string, SizedSummary>(async (db, keys) => {
  const $or = keys
    .map((key) => key.split(':'))
    .map(([user, encounterId]) => ({ user, encounterId: Number(encounterId), status: 'OPEN' as const }));
  const found = await matches(db)
    .find<SizedSummary>({ $or }, { projection: SUMMARY, ...singleBatch(keys.length) })
    .toArray();
  return new Map(found.map((match) => [`${match.user}:${match.encounterId}`, match]));
});

export async function findOpenMatch(
  db: Database,
  user: string,
  encounterId: number,
  tables: TableBudget,
): Promise<MatchSummary | undefined> {
  const summary = await loadOpenSummary(db, `${user}:${encounterId}`);
  return summary && (await withTables(db, [summary], tables))[0];
}

/** For a match that another document refers to. */
export async function getMatch(db: Database, id: string, tables: TableBudget): Promise<MatchSummary | undefined> {
  const summary = await loadSummary(db, id);
  return summary && (await withTables(db, [summary], tables))[0];
}

async function withTables(db: Database, summaries: SizedSummary[], budget: TableBudget): Promise<MatchSummary[]> {
  if (!budget) return summaries;
  if (!budget.read(summaries.reduce((sum, { bytes }) => sum + bytes, 0))) return [];
  return (await Promise.all(summaries.map(({ _id }) => loadMatch(db, _id)))).filter((match) => match !== undefined);
}
