import { Refusal } from '../common/refusal.ts';
import type { Database } from '../db/database.ts';
import { authenticate, type Viewer } from '../users/viewer.ts';
import { RateLimit } from './limits/rate.ts';

/** Finds out who calls, and counts the request against them. */
export type Admit = (authorization: unknown, client: string) => Promise<Viewer | null>;

export function createAdmit(db: Database, perMinute: number): Admit {
  const rate = new RateLimit(perMinute);
  return async (authorization, client) => {
    let viewer;
    try {
      viewer = await authenticate(db, authorization);
    } catch (error) {
      if (error instanceof Refusal) await rate.count(client);
      throw error;
    }
    // Either role is exempt.
    if (!viewer?.roles.length) await rate.count(viewer?.address ?? client);
    return viewer;
  };
}
