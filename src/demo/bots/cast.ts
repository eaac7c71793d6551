import type { Database } from '../../db/database.ts';
import type { Bot } from '../sample-game.ts';
import { ensureUsers } from '../users.ts';

const SKILLS = { Pebble: 0.35, Cobble: 0.5, Scree: 0.65, Slate: 0.8, Granite: 0.95 };

export interface Cast {
  designer: string;
  spammer: string;
  players: Bot[];
  /** It plays the match that is there to be watched. */
  performer: Bot;
}

export async function ensureBots(db: Database, addressPrefix: string): Promise<Cast> {
  const names = ['Designer', 'Spam', 'Live', ...Object.keys(SKILLS)];
  const parts = Object.fromEntries(names.map((name) => [name, { alias: `${name} Bot`, roles: [] }]));
  const addresses = await ensureUsers(db, addressPrefix, 'demoBots', parts);
  const addressOf = (name: string): string => addresses[name] as string;
  return {
    designer: addressOf('Designer'),
    spammer: addressOf('Spam'),
    players: Object.entries(SKILLS).map(([name, skill]) => ({ address: addressOf(name), skill, random: Math.random })),
    performer: { address: addressOf('Live'), skill: 0.85, random: Math.random },
  };
}
