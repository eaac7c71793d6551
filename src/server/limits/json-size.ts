import { limitExceeded, Refusal } from '../../common/refusal.ts';
import { formatNumber } from '../../common/text.ts';

/** Two MiB can hold a million values, and parsing and checking those would stall the server for a fifth of a second. */
const MAX_VALUES = 250_000;
/** Far past what any argument may have. */
const ABSURD_DEPTH = 1000;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** A parsed value takes about this much, apart from its text. */
const VALUE_BYTES = 64;

/**
 * Estimates the memory that this JSON takes once it is parsed, and throws if it should not even be parsed. It counts the
 * commas and opening brackets outside strings.
 */
export function measureJson(json: Buffer): number {
  let [values, depth, inString] = [0, 0, false];
  for (let index = 0; index < json.length && values <= MAX_VALUES; index++) {
    const byte = json[index];
    if (byte === QUOTE) inString = !inString;
    else if (inString) index += Number(byte === BACKSLASH);
    else if (byte === COMMA) values++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      depth++;
    }
  }
  if (values <= MAX_VALUES) return 2 * json.length + VALUE_BYTES * values;
  if (depth > ABSURD_DEPTH)
    throw new Refusal('BAD_USER_INPUT', 'The request holds JSON that is nested deeper than 64 levels.');
  throw limitExceeded(
    MAX_VALUES,
    `The request holds more than ${formatNumber(MAX_VALUES)} JSON values. Send it in parts.`,
  );
}
