// Makes a newly started `mongod` the primary of a replica set of one.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, MongoServerError } from 'mongodb';
import { messageOf, OperatorError } from '../../common/operator-error.ts';
import type { Endpoint } from './endpoint.ts';
import { withAdmin } from './running.ts';

export const REPLICA_SET = 'drawlist';
const TIME_LIMIT_MS = 60_000;

/**
 * `ended` settles with the cause if `mongod` goes meanwhile. Any other failure is tried again: while it loads its stored
 * replica set it refuses commands, and on finding that its new host is no member, it drops every connection.
 */
export function becomePrimary({ uri, host }: Endpoint, ended: Promise<string>): Promise<void> {
  let causeOfEnd: string | undefined;
  void ended.then((cause) => (causeOfEnd = cause));

  return withAdmin(uri, async (admin) => {
    let problem = 'It elected no primary.';
    for (const deadline = Date.now() + TIME_LIMIT_MS; Date.now() < deadline; await sleep(20)) {
      if (causeOfEnd !== undefined) throw new OperatorError(`The embedded database did not start: ${causeOfEnd}`);
      try {
        const { setName, isWritablePrimary } = await admin.command({ hello: 1 });
        if (isWritablePrimary) return await restoreSnapshot(admin);
        if (!setName) await makeOnlyMember(admin, host);
      } catch (error) {
        problem = messageOf(error);
      }
    }
    throw new OperatorError(`The embedded database did not become writable within a minute: ${problem}`);
  });
}

/** The host is new at each start, so a stored replica set is told of it. */
async function makeOnlyMember(admin: Db, host: string): Promise<void> {
  const config = { _id: REPLICA_SET, version: 1, members: [{ _id: 0, host }] };
  try {
    await admin.command({ replSetInitiate: config });
  } catch (error) {
    if (!(error instanceof MongoServerError && error.codeName === 'AlreadyInitialized')) throw error;
    await admin.command({ replSetReconfig: config, force: true });
  }
}

/** A forced reconfiguration drops the committed snapshot, which backups and lists read from, until the next write. */
async function restoreSnapshot(admin: Db): Promise<void> {
  await admin.command({ appendOplogNote: 1, data: { msg: 'started' }, writeConcern: { w: 'majority' } });
}
