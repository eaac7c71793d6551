import { CallerDocument } from '../../generated/operations.ts';
import { ask, present, type Server } from './client.ts';

export interface Caller {
  address: string;
  /** How many cards, encounters and adventures this user may own, of each. */
  quota: number | null;
  minDrawlistLength: number;
  drawlistLength: number;
}

export async function readCaller(server: Server): Promise<Caller> {
  const { viewer, rules } = await ask(server, CallerDocument, {});
  const { address, roles } = present(viewer);
  return { ...rules, address, quota: roles.includes('ADMIN') ? null : rules.quota };
}
