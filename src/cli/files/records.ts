// Makes cards of a table's rows or JSON's objects, and finds every problem in them.
import { checkText } from '../../common/checks.ts';
import { checkParameters, MAX_KEY_LENGTH, MAX_VALUE_LENGTH } from '../../common/parameters.ts';
import { Refusal } from '../../common/refusal.ts';
import { quote } from '../../common/text.ts';
import { nameKey } from './card-name.ts';
import { designOf, type Field, type FileCard } from './design.ts';
import { readExtra, readField, type Source } from './fields.ts';
import { BadValue, type Problem } from './problems.ts';

/** A request holds 2 MiB, a little of which is the operation. */
const MAX_CARD_BYTES = 2_090_000;

export interface Column {
  heading: string;
  /** Such as "column C (value)". */
  label: string;
  field: Field | undefined;
}

export interface CardRecord {
  place: string;
  values: [Column, unknown][];
  /** What is wrong with the record's shape. */
  problems: Problem[];
}

export function readRecords(records: CardRecord[], source: Source): { cards: FileCard[]; problems: Problem[] } {
  const [cards, problems]: [FileCard[], Problem[]] = [[], []];
  const places = new Map<string, string>();
  for (const record of records) {
    const { place } = record;
    const { given, extras, found } = readRecord(record, source);
    if (given.name !== undefined) {
      const earlier = places.get(nameKey(given.name));
      if (earlier)
        found.push({ place, message: `${quote(given.name)} is also the name in ${earlier}. Rename or remove one.` });
      else places.set(nameKey(given.name), place);
    }
    const card = { place, given, extras } as FileCard;
    if (found.length === 0) attempt(found, place, () => checkWhole(card));
    if (found.length === 0) cards.push(card);
    for (const problem of found) problems.push(problem);
  }
  return { cards, problems };
}

/** Two columns that would fill one field, or one parameter. */
export function clashes(place: string, columns: Column[]): Problem[] {
  const first = new Map<string, Column>();
  return columns.flatMap((column) => {
    const { field, heading, label } = column;
    const target = field ? `the card's ${field}` : `the parameter ${JSON.stringify(heading)}`;
    const earlier = first.get(target);
    if (!earlier) first.set(target, column);
    return earlier ? { place, message: `${earlier.label} and ${label} are both ${target}. Rename or remove one.` } : [];
  });
}

function readRecord(
  { place, values, problems }: CardRecord,
  source: Source,
): { given: Partial<FileCard['given']>; extras: FileCard['extras']; found: Problem[] } {
  const [given, extras, found] = [{}, new Map<string, string | null>(), [...problems]];
  for (const [{ field, heading, label }, value] of values) {
    attempt(found, `${place}, ${label}`, () => {
      if (field) return void Object.assign(given, { [field]: readField(field, value, source) });
      const text = readExtra(value, source);
      if (text !== null) {
        checkText("The parameter's key", heading, 1, MAX_KEY_LENGTH);
        checkText('The parameter', text, 0, MAX_VALUE_LENGTH);
      }
      extras.set(heading, text);
    });
  }
  return { given, extras, found };
}

function checkWhole(card: FileCard): void {
  const twice = card.given.parameters?.find(({ key }) => card.extras.get(key) != null);
  if (twice) throw new BadValue(`${quote(twice.key)} stands both in parameters and on its own. Remove one.`);
  const design = designOf(card);
  checkParameters(design.parameters);
  if (Buffer.byteLength(JSON.stringify(design)) > MAX_CARD_BYTES)
    throw new BadValue('The card is larger than the 2 MiB that a request holds. Shorten its parameters.');
}

function attempt(problems: Problem[], place: string, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof BadValue || error instanceof Refusal)) throw error;
    problems.push({ place, message: error.message });
  }
}
