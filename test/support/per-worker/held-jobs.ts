// Lets a test keep a node's background jobs from running for a moment. All of a worker's nodes share the features' jobs.
import { mergedList } from '../../../src/features/list.ts';

const states = new WeakMap();

/** The holds on a node's jobs, and its runs that are under way. Both are sets of promises that never reject. */
function stateOf(db) {
  if (!states.has(db)) states.set(db, { holds: new Set(), runs: new Set() });
  return states.get(db);
}

function listUntilSettled(list, promise) {
  const settled = Promise.allSettled([promise]).then(() => list.delete(settled));
  list.add(settled);
  return promise;
}

for (const job of mergedList('jobs')) {
  const { run } = job;
  job.run = async (db) => {
    const { holds, runs } = stateOf(db);
    while (holds.size > 0) await Promise.all(holds);
    return listUntilSettled(runs, run.call(job, db));
  };
}

/** Waits for the runs that are under way, and lets no other begin until the work is done. */
export function withJobsHeld(db, work) {
  const { holds, runs } = stateOf(db);
  return listUntilSettled(holds, Promise.all(runs).then(work));
}
