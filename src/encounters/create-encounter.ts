import type { ClientSession } from 'mongodb';
import { cachedCards, cards, readCardSummaries } from '../cards/card.ts';
import { readCopies, spendCopies } from '../cards/holdings.ts';
import { checkIdempotencyKey, checkList, firstRepeat } from '../common/checks.ts';
import { checkParameters } from '../common/parameters.ts';
import { badInput, Refusal } from '../common/refusal.ts';
import type { Database } from '../db/database.ts';
import { withIdempotency } from '../db/idempotency.ts';
import { queueWrite } from '../db/queue.ts';
import type { CreateEncounterInput } from '../generated/schema.ts';
import { type Creator, takeId } from '../users/quota.ts';
import { judgeDrawlist, MAX_EXTRA_CARDS, type Problem, type Verdict } from './drawlist-rules.ts';
import { checkPresentation } from './edit-encounter.ts';
import { type EncounterDocument, encounters } from './encounter.ts';

export interface CreatedEncounter extends Omit<Verdict, 'problems'> {
  encounterId: number;
}

export async function checkDrawlist(
  db: Database,
  creator: string,
  { drawlist, extraCards }: Pick<CreateEncounterInput, 'drawlist' | 'extraCards'>,
  session?: ClientSession,
): Promise<Verdict> {
  const ids = [...new Set([...checkList('drawlist', drawlist), ...checkExtraCards(extraCards)])];
  return judgeDrawlist({
    creator,
    drawlist,
    extraCards,
    cards: await readCardSummaries(db, ids, session),
    held: await readCopies(db, creator, ids, session),
  });
}

function checkExtraCards(extraCards: number[]): number[] {
  const repeated = firstRepeat(checkList('extraCards', extraCards, 0, MAX_EXTRA_CARDS));
  if (repeated !== undefined) throw badInput('extraCards', `extraCards names card ${repeated} twice.`);
  return extraCards;
}

/** Freezing writes to every draft, so an edit that lands after the checks makes the transaction start again. */
export function createEncounter(
  db: Database,
  creator: Creator,
  input: CreateEncounterInput,
): Promise<CreatedEncounter> {
  const owner = creator.address;
  const drawlist = checkList('drawlist', input.drawlist) as EncounterDocument['drawlist'];
  const extraCards = checkExtraCards(input.extraCards);
  const design = {
    drawlist,
    // An empty list is left out, so the input has the fingerprint that it had in format 1.
    ...(extraCards.length > 0 && { extraCards }),
    parameters: checkParameters(input.parameters),
    ...checkPresentation(input),
  };
  const call = {
    caller: owner,
    mutation: 'createEncounter',
    key: checkIdempotencyKey(input.idempotencyKey),
    input: design,
  };
  let id: number | undefined;

  async function create(session: ClientSession): Promise<CreatedEncounter> {
    const { problems, spentCopies, frozenCardIds } = await checkDrawlist(db, owner, input, session);
    if (problems.length > 0) throw invalidDrawlist(problems);
    await spendCopies(db, owner, spentCopies, session);
    await cards(db).updateMany({ _id: { $in: frozenCardIds } }, { $set: { status: 'ADVENTURE_ITEM' } }, { session });

    id ??= await takeId(db, 'encounters', creator);
    const unplayed = { proven: false, provenBy: null, provenAt: null, stats: { attempts: 0, wins: 0, losses: 0 } };
    await encounters(db).insertOne({ _id: id, owner, ...design, ...unplayed, createdAt: new Date() }, { session });
    return { encounterId: id, spentCopies, frozenCardIds };
  }

  return cachedCards.invalidateAfter(
    db,
    [...drawlist, ...extraCards],
    queueWrite(db, `holdings:${owner}`, () => withIdempotency(db, call, create)),
  );
}

function invalidDrawlist(problems: Problem[]): Refusal {
  const more = problems.length > 1 ? ` See extensions.problems for ${problems.length - 1} more.` : '';
  return new Refusal('INVALID_DRAWLIST', `The drawlist is not valid. ${problems[0]?.message}${more}`, { problems });
}
