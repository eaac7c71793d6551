import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { figure, Refusal } from '../../common/refusal.ts';
import type { Database } from '../../db/database.ts';
import { authenticate, type Viewer } from '../../users/viewer.ts';

/** Finds out who calls, and counts the request against them. */
export type Admit = (authorization: unknown, client: string) => Promise<Viewer | null>;

export function createAdmit(db: Database, perMinute: number): Admit {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });

  async function count(key: string): Promise<void> {
    try {
      if (perMinute > 0) await limiter.consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const retryAfter = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
      throw new Refusal(
        'RATE_LIMITED',
        `More than ${figure(perMinute)} requests in a minute. Try again in ${retryAfter} s.`,
        { limit: perMinute, retryAfter },
      );
    }
  }

  return async (authorization, client) => {
    let viewer;
    try {
      viewer = await authenticate(db, authorization);
    } catch (error) {
      if (error instanceof Refusal) await count(client);
      throw error;
    }
    // Either role is exempt.
    if (!viewer?.roles.length) await count(viewer?.address ?? client);
    return viewer;
  };
}

/** Each trusted proxy has appended the address that it saw. What stands before those is the client's own claim. */
export function clientAddress(request: IncomingMessage, trustedProxies: number): string {
  let address = request.socket.remoteAddress ?? '';
  if (trustedProxies > 0) {
    const hops = String(request.headers['x-forwarded-for'] ?? '').split(',');
    const forwarded = (hops.slice(-trustedProxies)[0] ?? '').trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
    if (isIP(forwarded)) address = forwarded;
  }
  return address.includes('.') ? address.replace(/^::ffff:/i, '') : network64(address);
}

/** One IPv6 customer commonly holds a whole /64. */
function network64(address: string): string {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
