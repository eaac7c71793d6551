import { CallerDocument } from '../../generated/operations.ts';
import { ask, present, type Server } from './client.ts';

export interface Caller {
  address: string;
  /** How many cards this user may own. */
  quota: number | null;
  drawlistLength: number;
}

export async function readCaller(server: Server): Promise<Caller> {
  const { viewer, rules } = await ask(server, CallerDocument, {});
  const { address, roles } = present(viewer);
  return { address, quota: roles.includes('ADMIN') ? null : rules.quota, drawlistLength: rules.drawlistLength };
}
