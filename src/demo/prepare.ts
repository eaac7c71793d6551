import type { Database } from '../db/database.ts';
import { readMeta, settleMeta } from '../db/meta.ts';
import { issueToken } from '../users/tokens.ts';
import { ensureCast, forEachPart, type Part } from './cast.ts';
import { buildWorld } from './world.ts';

export type DemoTokens = Record<Part, string>;

/** Builds the demo world unless it is there. Only hashes of secrets are stored, so each start issues new tokens. */
export async function prepareDemo(db: Database, addressPrefix: string): Promise<DemoTokens> {
  const cast = await ensureCast(db, addressPrefix);
  if (!(await readMeta(db, 'demoBuilt'))) {
    await buildWorld(db, cast);
    await settleMeta(db, 'demoBuilt', true);
  }
  return forEachPart(
    async (part) => (await issueToken(db, { user: cast[part], origin: 'SESSION', label: 'Demo' })).secret,
  );
}
