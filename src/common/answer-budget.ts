import { limitExceeded, type Refusal } from './refusal.ts';

export const MAX_BYTES = 32 * 1024 * 1024;

/**
 * What one answer may still use. The size of a query says little about the size of its answer, so this is counted as
 * it runs. Once it is overdrawn, resolvers answer blanks and the transport sends the refusal in their place.
 */
export class AnswerBudget {
  refusal: Refusal | undefined;
  #read = 0;
  #readLimit = MAX_BYTES;
  #sent = 0;

  /** An estimate of the memory that its text takes. A string may need two bytes a character. */
  get bytes(): number {
    return 2 * this.#read + this.#sent;
  }

  /** Asks to bring this much stored data into memory. */
  read(bytes: number): boolean {
    if ((this.#read += bytes) > this.#readLimit) this.#overdraw('need more than 32 MiB of stored data');
    return !this.refusal;
  }

  /** As `read`, for data that the query's cost bounds already. It leaves as much room for other data as there was. */
  readBeyondLimit(bytes: number): boolean {
    this.#readLimit += bytes;
    return this.read(bytes);
  }

  /** Asks to put this much text into the answer. */
  send(bytes: number): boolean {
    if ((this.#sent += bytes) > MAX_BYTES) this.#overdraw('hold more than 32 MiB of text');
    return !this.refusal;
  }

  #overdraw(what: string): void {
    this.refusal ??= limitExceeded(
      MAX_BYTES,
      `The answer would ${what}. Ask for smaller pages or fewer fields. Any mutation in the request has been applied.`,
    );
  }
}
