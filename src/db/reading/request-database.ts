// The database as one query sees it. It can only read, each read waits for the request's share, and equal reads are made once.
import { BSON, type Document } from 'mongodb';
import type { Sources } from '../cache/sources.ts';
import { type Database, IN_SNAPSHOT, type ReadLimiter, SCAN_LIMIT } from '../database.ts';
import { RequestSnapshot } from './snapshot.ts';

/** An estimate for a row of a page. Whatever may be large is charged to the answer's budget before it is read. */
const ROW_BYTES = 200;
/** And for a read that waits in the queue. */
const READ_BYTES = 4000;

type Command = (options: Document) => Promise<unknown>;

export function requestDatabase(node: Database, limiter: ReadLimiter, sources?: Sources): Database {
  const { address, mongo, control, changes, writes, log } = node;
  const snapshot = new RequestSnapshot(node);
  let results: Map<string, Promise<unknown>> | undefined;

  function send(command: Command, options: Document | undefined): Promise<unknown> {
    const limited = { ...SCAN_LIMIT, ...options };
    if (options?.readConcern !== IN_SNAPSHOT.readConcern) return command(limited);
    return snapshot.read((session) => command({ ...limited, session }));
  }

  function readOnce(call: unknown[], options: Document | undefined, command: Command): Promise<unknown> {
    const key = Buffer.from(BSON.serialize({ call, options }, { ignoreUndefined: false })).toString('latin1');
    let result = (results ??= new Map<string, Promise<unknown>>()).get(key);
    if (!result) {
      limiter.charge(READ_BYTES + key.length);
      result = limiter
        .read(() => send(command, options))
        .then((found) => {
          limiter.charge((Array.isArray(found) ? found.length : 1) * ROW_BYTES);
          return found;
        });
      results.set(key, result);
    }
    return result;
  }

  /** A cursor has `toArray` alone: anything else on it would change the read behind its key. */
  function readOnly(name: string): object {
    const real = node.collection(name);

    function query(kind: string, filter: Document, options: Document | undefined, command: Command): Promise<unknown> {
      sources?.addQuery(name, filter);
      return readOnce([name, kind, filter], options, command);
    }

    return {
      find: (filter: Document = {}, options?: Document) => ({
        toArray: () => query('find', filter, options, (all) => real.find(filter, all).toArray()),
      }),
      aggregate: (stages: Document[], options?: Document) => ({
        toArray() {
          // A stage may read another collection.
          sources?.addUnknown();
          return readOnce([name, 'aggregate', stages], options, (all) => real.aggregate(stages, all).toArray());
        },
      }),
      findOne: (filter: Document = {}, options?: Document) =>
        query('findOne', filter, options, (all) => real.findOne(filter, all)),
      countDocuments: (filter: Document = {}, options?: Document) =>
        query('count', filter, options, (all) => real.countDocuments(filter, all)),
      distinct: (field: string, filter: Document = {}, options?: Document) =>
        query(`distinct ${field}`, filter, options, (all) => real.distinct(field, filter, all)),
    };
  }

  function now(): Date {
    sources?.addUnknown();
    return node.now();
  }

  const collection = readOnly as Database['collection'];
  return {
    address,
    mongo,
    control,
    changes,
    writes,
    log,
    node,
    state: new Map(),
    limiter,
    snapshot,
    sources,
    collection,
    now,
  };
}
