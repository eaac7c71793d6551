import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../../common/refusal.ts';
import { formatNumber } from '../../common/text.ts';

/** How often each client may do something in a minute. With 0 there is no limit. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;

  constructor(
    private readonly perMinute: number,
    private readonly what: string,
  ) {
    this.#limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** Counts once, and throws if it is one too many. */
  async count(client: string): Promise<void> {
    try {
      if (this.perMinute > 0) await this.#limiter.consume(client);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const retryAfter = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
      throw new Refusal(
        'RATE_LIMITED',
        `More than ${formatNumber(this.perMinute)} ${this.what} in a minute. Try again in ${retryAfter} s.`,
        { limit: this.perMinute, retryAfter },
      );
    }
  }

  async takeBack(client: string): Promise<void> {
    if (this.perMinute > 0) await this.#limiter.reward(client);
  }
}
