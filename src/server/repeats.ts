import { crc32 } from 'node:zlib';

/**
 * Tells whether a key has come lately, in four bytes a key. A cache asks before it stores something, so that what is wanted
 * only once costs it neither work nor room. A wrong answer costs no more than that.
 */
export class Repeats {
  readonly #checksums: Uint32Array;

  /** A key is forgotten after about `slots` others. */
  constructor(slots: number) {
    this.#checksums = new Uint32Array(slots);
  }

  /** It also notes the key. */
  isRepeat(key: string): boolean {
    const checksum = crc32(key);
    const slot = checksum % this.#checksums.length;
    const isKnown = this.#checksums[slot] === checksum;
    this.#checksums[slot] = checksum;
    return isKnown;
  }
}
