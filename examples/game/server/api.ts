// A small client of drawlist's API.
import { setTimeout as sleep } from 'node:timers/promises';

const TRIES = 5;
const WORTH_RETRYING = ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR'];

interface Extensions {
  code: string;
  matchId?: string;
}

interface Answer<Data> {
  data?: Data;
  errors?: { message: string; extensions: Extensions }[];
}

export class ApiError extends Error {
  constructor(
    message: string,
    readonly extensions: Extensions,
  ) {
    super(message);
  }
}

export class Api {
  constructor(
    readonly url: string,
    private readonly authorization: string,
  ) {}

  /** It tries again with the very same request, so every mutation needs an idempotency key or must be safe to repeat. */
  async ask<Data>(query: string, variables: object = {}): Promise<Data> {
    const body = JSON.stringify({ query, variables });
    for (let tries = 1; ; tries++) {
      const { data, errors: [error] = [] } = await this.#post<Data>(body);
      if (!error) return data as Data;
      if (tries === TRIES || !WORTH_RETRYING.includes(error.extensions.code))
        throw new ApiError(error.message, error.extensions);
      await sleep(100 * 2 ** tries);
    }
  }

  async #post<Data>(body: string): Promise<Answer<Data>> {
    const headers = { 'content-type': 'application/json', authorization: this.authorization };
    try {
      const response = await fetch(this.url, { method: 'POST', headers, body, signal: AbortSignal.timeout(15_000) });
      return (await response.json()) as Answer<Data>;
    } catch {
      return { errors: [{ message: 'The API did not answer.', extensions: { code: 'UNAVAILABLE' } }] };
    }
  }

  /** Whose token it has. */
  async viewer(): Promise<{ address: string; roles: string[] }> {
    return (await this.ask<{ viewer: { address: string; roles: string[] } }>('{ viewer { address roles } }')).viewer;
  }
}
