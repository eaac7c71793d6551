import { jest } from '@jest/globals';
import { AnswerCache } from '../../src/server/http/answer-cache.ts';
import { withJobsHeld } from './per-worker/held-jobs.ts';
import { eventually } from './waiting.ts';

/** What a node's change stream and its own checks send, and the ends of transactions. */
const UNCOUNTED = /\$cmd\.aggregate|\$changeStream|\$currentOp|"find":"meta"|commitTransaction|abortTransaction/;

/** What a node sends for some work. The features' jobs wait meanwhile. */
export function commandsOf(at, work) {
  return withJobsHeld(at.db, async () => {
    at.commands.length = 0;
    await work();
    return at.commands.filter((command) => !UNCOUNTED.test(JSON.stringify(command)));
  });
}

/** A node uses its caches only once its change stream has caught up. */
export function untilCachesAreOn(at) {
  return eventually(() => expect(at.db.changes.current).toBe(true));
}

/** Repeats a read until the node answers it without the database, and returns that answer. */
export function fromCache(at, read) {
  return eventually(async () => {
    let answer;
    expect(await commandsOf(at, async () => (answer = await read()))).toEqual([]);
    return answer;
  });
}

/** For tests of what lies behind the cache of answers. It lasts until the mocks are restored. */
export function cacheNoAnswers() {
  jest.spyOn(AnswerCache.prototype, 'keyOf').mockReturnValue(undefined);
}
