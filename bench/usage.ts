import { setTimeout as sleep } from 'node:timers/promises';
import type { MongoClient } from 'mongodb';
import type { Server } from './servers.ts';

/** In microseconds a request. */
export interface Cpu {
  cpu: number;
  databaseCpu: number;
}

/** What the server and the database use while `work` makes `count` requests. */
export async function cpuDuring(
  server: Server,
  mongo: MongoClient,
  count: number,
  work: () => Promise<unknown>,
): Promise<Cpu> {
  async function used(): Promise<[number, number]> {
    // Work that trails the last answer, such as the change stream and the log, belongs to its round.
    await sleep(150);
    const { extra_info: info } = (await mongo.db('admin').command({ serverStatus: 1 })) as {
      extra_info: Record<'user_time_us' | 'system_time_us', number>;
    };
    return [(await server.usage()).cpuMicroseconds, info.user_time_us + info.system_time_us];
  }
  const before = await used();
  await work();
  const after = await used();
  return { cpu: (after[0] - before[0]) / count, databaseCpu: (after[1] - before[1]) / count };
}
