import { fingerprint } from '../../../common/fingerprint.ts';
import { messageOf, OperatorError } from '../../../common/operator-error.ts';
import { formatNumber, quote } from '../../../common/text.ts';
import { CreateCardDocument, EditCardDocument } from '../../../generated/operations.ts';
import { inBatches, sendBatch } from '../../api/batch.ts';
import { ApiError, present, type Server } from '../../api/client.ts';
import { nameKey } from '../../files/card-name.ts';
import { counted } from '../../terminal/output.ts';
import type { Step } from './plan.ts';

/** Up to here one request follows another, so that ids rise in the file's order. Beyond it, speed matters more. */
const MAX_IN_ORDER = 1000;
const PARALLEL_REQUESTS = 8;

/**
 * Carries out a plan, and answers the steps that are settled. The others must be planned again, in the next round.
 *
 * A card's idempotency key depends on its name and the round alone. So two runs at once, or a run and the last request
 * of one that was cut off, create it once, even if the file was edited in between.
 */
export async function sendImport(
  server: Server,
  steps: Step[],
  round: number,
  report: (done: number) => void,
): Promise<Step[]> {
  const creates = steps
    .filter(({ action }) => action === 'create')
    .map((step) => {
      const idempotencyKey = `import:${round}:${fingerprint(nameKey(step.design.name))}`;
      return { step, input: { ...step.design, idempotencyKey } };
    });
  const updates = steps
    .filter(({ action }) => action === 'update')
    .map((step) => {
      const changes = Object.fromEntries(step.differs.map((field) => [field, step.design[field]]));
      return { step, input: { ...changes, id: present(step.id) } };
    });
  const written: Step[] = [];

  async function create(batch: typeof creates): Promise<void> {
    const inputs = batch.map(({ input }) => input);
    for (const [index, result] of (await sendBatch(server, CreateCardDocument, inputs)).entries()) {
      const { step } = present(batch[index]);
      if (result instanceof ApiError) throwUnless('IDEMPOTENCY_KEY_REUSED', result, step);
      // Under another name, it is an earlier import's card that was renamed since.
      else if (result.card.name === step.design.name) report(written.push({ ...step, id: result.card.id }));
    }
  }

  async function update(batch: typeof updates): Promise<void> {
    const inputs = batch.map(({ input }) => input);
    for (const [index, result] of (await sendBatch(server, EditCardDocument, inputs)).entries()) {
      const { step } = present(batch[index]);
      if (result instanceof ApiError) throwUnless('CARD_NOT_EDITABLE', result, step);
      else report(written.push(step));
    }
  }

  try {
    await runAll(inBatches(creates), creates.length > MAX_IN_ORDER ? PARALLEL_REQUESTS : 1, create);
    await runAll(inBatches(updates), PARALLEL_REQUESTS, update);
  } catch (error) {
    const progress = `${formatNumber(written.length)} of ${counted(creates.length + updates.length, 'card')}`;
    throw new OperatorError(
      `${messageOf(error)}\nThe import stopped after ${progress}. Run it again to finish: no card is created twice.`,
    );
  }
  return [...written, ...steps.filter(({ action }) => action === 'none' || action === 'skip')];
}

/** The code that is let pass means that the plan has gone stale. */
function throwUnless(code: string, error: ApiError, { source }: Step): void {
  if (error.code !== code)
    throw new OperatorError(`The server refused ${quote(source.given.name)} (${source.place}): ${error.message}`);
}

/** After a failure it starts nothing new, and waits for what is under way. */
async function runAll<Job>(jobs: Job[], concurrency: number, run: (job: Job) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  const queue = jobs.values();
  async function work(): Promise<void> {
    for (const job of queue) if (failures.length === 0) await run(job).catch((error: unknown) => failures.push(error));
  }
  await Promise.all(Array.from({ length: concurrency }, work));
  if (failures.length > 0) throw failures[0];
}
