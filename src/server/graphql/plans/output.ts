import type { MaybePromise } from '../../../common/maybe-promise.ts';
import { joinAll, type JsonText } from '../json-text.ts';

type Piece = MaybePromise<JsonText>;

/** JSON in the order in which it is written, with a promise in place of each piece that comes later. */
export class Output {
  /** What lies past `length` is left to be overwritten, since an array that shrinks would have to grow again. */
  readonly #pieces: Piece[] = [];
  /** The places of the promises. */
  readonly #gaps: number[] = [];
  length = 0;

  write(piece: Piece): void {
    if (typeof piece !== 'string' && piece instanceof Promise) this.#gaps.push(this.length);
    this.#pieces[this.length++] = piece;
  }

  /** Whether a promise has been written since it had this length. */
  waitsSince(start: number): boolean {
    return this.#gaps.length > 0 && (this.#gaps[this.#gaps.length - 1] as number) >= start;
  }

  /** Removes what has been written since it had this length, and gives that as one text. */
  take(start: number): Piece {
    const pieces = this.#pieces.slice(start, this.length);
    this.length = start;
    const fillings: Promise<unknown>[] = [];
    while (this.waitsSince(start)) {
      const index = (this.#gaps.pop() as number) - start;
      fillings.push((pieces[index] as Promise<JsonText>).then((text) => (pieces[index] = text)));
    }
    const joined = (): JsonText => joinAll(pieces as JsonText[]);
    return fillings.length > 0 ? Promise.all(fillings).then(joined) : joined();
  }

  /** Removes it after an error. If it has promises, the error is to wait for those, so that none fails with nobody waiting. */
  abandon(start: number, error: unknown): Promise<never> | undefined {
    const rethrow = (): never => {
      throw error;
    };
    const taken = this.take(start);
    return taken instanceof Promise ? taken.then(rethrow, rethrow) : undefined;
  }

  /** What `write` writes, on its own. */
  textOf(write: () => void): Piece {
    const start = this.length;
    try {
      write();
    } catch (error) {
      const failure = this.abandon(start, error);
      if (failure) return failure;
      throw error;
    }
    return this.take(start);
  }
}
