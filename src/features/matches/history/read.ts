// A match's history as a query reads it: up to the version at which the query has the match.
import type { AnswerBudget } from '../../../common/answer-budget.ts';
import { checkRange } from '../../../common/checks.ts';
import { KeyedQueue } from '../../../common/keyed-queue.ts';
import { type Database, perView } from '../../../db/database.ts';
import { type Order, type Page, type PageRequest, readPage, type RowSource } from '../../../db/reading/paging.ts';
import type { MatchStatus } from '../../../generated/schema.ts';
import type { Table } from '../../../rules/table.ts';
import { firstVersionOf, type MatchSummary } from '../match.ts';
import { MAX_INT } from '../play/action-input.ts';
import type { MatchStanding, TableView } from '../visibility.ts';
import { type HistoryPage, readHistoryPage, type RecordedEvent } from './page.ts';

export interface Snapshot extends TableView {
  version: number;
  /** Left out for `OPEN`. */
  status?: MatchStatus;
}

export interface MatchEvent extends RecordedEvent {
  match: MatchStanding;
}

export interface Request {
  db: Database;
  budget: AnswerBudget;
}

const BY_VERSION: Order = { name: 'events', fields: [['version', 'number']] };

/** What each answer has read so far. Its reads of one match run one after another, so that each sees what the last one brought. */
const readSoFar = perView(() => ({
  queue: new KeyedQueue(() => true),
  historyPages: new Map<string, HistoryPage[]>(),
}));

/** Returns undefined once the answer's budget is overdrawn. */
function historyPageWith(
  { db, budget }: Request,
  match: MatchSummary,
  version: number,
): Promise<HistoryPage | undefined> {
  const read = readSoFar(db);
  return read.queue.run(match._id, async () => {
    if (budget.refusal) return undefined;
    const known = read.historyPages.get(match._id) ?? [];
    let historyPage = known.find((each) => each.has(version));
    if (historyPage) return historyPage;
    historyPage = await readHistoryPage(db, match, version, (bytes) => budget.read(bytes));
    if (historyPage) read.historyPages.set(match._id, [...known, historyPage]);
    return historyPage;
  });
}

function hasVersion(match: MatchSummary, version: number): boolean {
  return version >= firstVersionOf(match) && version <= match.version;
}

/** For a mutation. Its `db` is the node's, where `readSoFar` would last for ever. */
export async function readTableAt(db: Database, match: MatchSummary, version: number): Promise<Table | undefined> {
  if (!hasVersion(match, version)) return undefined;
  return (await readHistoryPage(db, match, version, () => true))?.eventAt(version).table;
}

export async function snapshotAt(
  request: Request,
  match: MatchSummary,
  version: number,
): Promise<Snapshot | undefined> {
  if (!hasVersion(match, version)) return undefined;
  const historyPage = await historyPageWith(request, match, version);
  return historyPage && { ...historyPage.eventAt(version), match };
}

/** The version of the first event after `afterVersion`. */
export function versionAfter(match: MatchSummary, afterVersion: number): number {
  return Math.max(firstVersionOf(match), Math.floor(afterVersion) + 1);
}

export function checkAfterVersion(afterVersion: number): number {
  return checkRange('afterVersion', afterVersion, 0, MAX_INT);
}

export function listEvents(
  request: Request,
  match: MatchSummary,
  page: PageRequest & { afterVersion?: number | null },
): Promise<Page<MatchEvent>> {
  const afterVersion = checkAfterVersion(page.afterVersion ?? 0);
  const countFrom = (version: number): number => Math.max(0, match.version - version + 1);
  const versions: RowSource = {
    after(position, limit) {
      const first = versionAfter(match, Math.max(afterVersion, Number(position?.[0] ?? 0)));
      const length = Math.min(limit, countFrom(first));
      return Promise.resolve(Array.from({ length }, (_, index) => ({ version: first + index })));
    },
    count: () => Promise.resolve(countFrom(versionAfter(match, afterVersion))),
  };

  return readPage(page, BY_VERSION, versions, async (rows) => {
    const events: MatchEvent[] = [];
    let historyPage: HistoryPage | undefined;
    for (const version of rows.map((row) => row.version as number)) {
      if (!historyPage?.has(version)) historyPage = await historyPageWith(request, match, version);
      if (!historyPage) return [];
      events.push({ ...historyPage.eventAt(version), match });
    }
    return events;
  });
}
