// A snapshot is as of the latest time that its `mongos` has heard of. So it could miss a write that was acknowledged a
// moment ago by way of another: a match that has just been opened would not be listed, and could not be closed.
import type { MongoClient } from 'mongodb';

/** A shard that is down must not hold up the reads that do not need it. */
const PATIENCE_MS = 500;
/** The cheapest command that `mongos` sends to every shard, and that needs no privilege. */
const ASK_EVERY_SHARD = { listDatabases: 1, nameOnly: true, authorizedDatabases: true };

/** The question under way, and the one that follows it. Callers share the second, since the first began before them. */
const questions = new WeakMap<MongoClient, { asked?: Promise<unknown>; next?: Promise<unknown> }>();

/** Has the client learn every shard's time, which it then passes on with each command. It never throws. */
export function learnClusterTime(client: MongoClient): Promise<void> {
  const state = questions.get(client) ?? {};
  questions.set(client, state);
  const answered = (state.next ??= Promise.resolve(state.asked).then(() => {
    state.next = undefined;
    return (state.asked = client
      .db('admin')
      .command(ASK_EVERY_SHARD)
      .catch(() => undefined));
  }));
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void answered.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
