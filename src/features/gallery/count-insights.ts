// Works the encounters' insights out from stored matches, for the migration and for `recount`.
import type { Document, Filter } from 'mongodb';
import { OperatorError } from '../../common/operator-error.ts';
import { type Database, fromNow, type Transaction } from '../../db/database.ts';
import type { Migration } from '../../db/maintenance/migration.ts';
import { correctCounts, type Correction, type Recount, type Transact } from '../../db/maintenance/recount.ts';
import { byId, findByIds } from '../../db/reading/batch.ts';
import { Sums } from '../../db/writing/deferred-counts.ts';
import { type Bar, type EncounterDocument, encounters } from '../encounters/encounter.ts';
import { isBar } from '../encounters/insights.ts';
import { addToStats, encounterStats } from '../encounters/stats.ts';
import { barsOf, type Ending, ENDING_FIELDS } from '../matches/ending.ts';
import { type MatchDocument, matches } from '../matches/match.ts';
import { BY_ENCOUNTER_AND_CLOSE, IS_CLOSED } from '../matches/search.ts';
import { isSamePerson, readStandIns } from '../users/stand-ins.ts';
import { isResult } from './player.ts';

type Played = Pick<EncounterDocument, '_id' | 'owner' | 'drawlist'>;
const PLAYED_FIELDS = { owner: 1, drawlist: 1 };

interface Tally {
  sums: Sums<number, Bar>;
  /** Of the results that were read. */
  count: number;
}

async function sumBars(endings: Iterable<Ending> | AsyncIterable<Ending>, played: Map<number, Played>): Promise<Tally> {
  const sums = new Sums<number, Bar>();
  let count = 0;
  for await (const ending of endings) {
    const encounter = played.get(ending.encounterId);
    if (encounter) sums.add(encounter._id, barsOf(ending, encounter));
    count++;
  }
  return { sums, count };
}

async function countOldEndings(tx: Transaction, documents: Document[]): Promise<void> {
  const endings = (documents as Ending[]).filter(isResult);
  if (endings.length === 0) return;
  const ids = [...new Set(endings.map(({ encounterId }) => encounterId))];
  const played = await findByIds<number, Played, EncounterDocument>(encounters(tx), ids, { projection: PLAYED_FIELDS });
  const standIns = await readStandIns(tx);
  const ofOthers = endings.filter(
    ({ user, encounterId }) => !isSamePerson(standIns, user, played.get(encounterId)?.owner),
  );
  await addToStats(tx, (await sumBars(ofOthers, played)).sums);
}

export const countInsights: Migration = {
  name: 'count insights',
  format: 3,
  steps: [
    { kind: 'eachBatch', collection: 'matches', projection: ENDING_FIELDS, batchSize: 1000, apply: countOldEndings },
  ],
};

/** No close is still under way after this long, so only a void changes the results from before. */
const SETTLED_MS = 120_000;
const MAX_TRIES = 5;
const BY_STATUS = { encounterId: 1, status: 1, _id: 1 };

/** A popular encounter has more results than a transaction has time to read, so that reads only the latest. */
async function correctInsights(db: Database, documents: Document[], transact: Transact): Promise<Correction[]> {
  const played = byId<number, Played>(documents as Played[]);
  const ids = [...played.keys()];
  const results = { encounterId: { $in: ids }, status: { $in: ['WON', 'LOST'] } } satisfies Filter<MatchDocument>;
  const tally = (from: Database, closedAt: Document, hint: Document): Promise<Tally> =>
    sumBars(
      matches(from).find<Ending>({ ...results, closedAt }, { projection: ENDING_FIELDS, hint, batchSize: 10_000 }),
      played,
    );

  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const lately = { $gte: fromNow(db, -SETTLED_MS) };
    const settled = await tally(db, { $not: lately }, BY_STATUS);
    const corrections = await transact(async (tx) => {
      const { sums, count } = await tally(tx, { ...IS_CLOSED, ...lately }, BY_ENCOUNTER_AND_CLOSE);
      // One has been voided meanwhile.
      if (settled.count + count !== (await matches(tx).countDocuments(results, { hint: BY_STATUS }))) return undefined;
      for (const [id, bars] of settled.sums) sums.add(id, bars);
      return correctBars(tx, ids, sums);
    });
    if (corrections) return corrections;
  }
  throw new OperatorError(
    `Results of encounters ${ids[0]} to ${ids.at(-1)} were voided during each of ${MAX_TRIES} counts. Run \`drawlist recount\` again when the voiding is done.`,
  );
}

async function correctBars(tx: Transaction, ids: number[], sums: Sums<number, Bar>): Promise<Correction[]> {
  const stored = await findByIds<number, Pick<EncounterDocument, '_id' | 'insights'>, EncounterDocument>(
    encounters(tx),
    ids,
    { projection: { insights: 1 } },
  );
  const pending = await encounterStats.pending(tx, ids);
  const counted = [...stored].map(([key, { insights = {} }]) => {
    const known = Object.keys({ ...insights, ...pending.get(key) }).filter(isBar);
    const expected = { ...Object.fromEntries(known.map((bar) => [bar, 0])), ...sums.get(key) } as Record<Bar, number>;
    return { key, subject: `encounter ${key}`, stored: insights, expected };
  });
  return correctCounts<number, Bar>(tx, encounterStats, counted);
}

export const recountInsights = {
  walk: { collection: 'encounters', projection: PLAYED_FIELDS, batchSize: 200 },
  correctInSteps: correctInsights,
} satisfies Recount;
