// The database as one query sees it. It can only read, each read waits for the request's share, and equal reads are made once.
import { BSON, type Document } from 'mongodb';
import type { Sources } from '../cache/sources.ts';
import { type Database, type ReadLimiter, SCAN_LIMIT } from '../database.ts';

/** An estimate for a row of a page. Whatever may be large is charged to the answer's budget before it is read. */
const ROW_BYTES = 200;
/** And for a read that waits in the queue. */
const READ_BYTES = 4000;

export function requestDatabase(node: Database, limiter: ReadLimiter, sources?: Sources): Database {
  const { address, mongo, control, changes, writes, log } = node;
  let results: Map<string, Promise<unknown>> | undefined;

  function readOnce(call: unknown[], command: () => Promise<unknown>): Promise<unknown> {
    const key = Buffer.from(BSON.serialize({ call }, { ignoreUndefined: false })).toString('latin1');
    let result = (results ??= new Map<string, Promise<unknown>>()).get(key);
    if (!result) {
      limiter.charge(READ_BYTES + key.length);
      result = limiter.read(command).then((found) => {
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
    const limited = (options?: Document): Document => ({ ...SCAN_LIMIT, ...options });

    function query(filter: Document, rest: unknown[], command: () => Promise<unknown>): Promise<unknown> {
      sources?.addQuery(name, filter);
      return readOnce([name, filter, ...rest], command);
    }

    return {
      find: (filter: Document = {}, options?: Document) => ({
        toArray: () => query(filter, ['find', options], () => real.find(filter, limited(options)).toArray()),
      }),
      aggregate: (stages: Document[], options?: Document) => ({
        toArray() {
          // A stage may read another collection.
          sources?.addUnknown();
          return readOnce([name, stages, 'aggregate', options], () =>
            real.aggregate(stages, limited(options)).toArray(),
          );
        },
      }),
      findOne: (filter: Document = {}, options?: Document) =>
        query(filter, ['findOne', options], () => real.findOne(filter, limited(options))),
      countDocuments: (filter: Document = {}, options?: Document) =>
        query(filter, ['count', options], () => real.countDocuments(filter, limited(options))),
      distinct: (field: string, filter: Document = {}, options?: Document) =>
        query(filter, ['distinct', field, options], () => real.distinct(field, filter, limited(options))),
    };
  }

  function now(): Date {
    sources?.addUnknown();
    return node.now();
  }

  const collection = readOnly as Database['collection'];
  return { address, mongo, control, changes, writes, log, node, state: new Map(), limiter, sources, collection, now };
}
