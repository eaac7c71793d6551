// Turns one cell of a table, or one value of JSON, into a card's field.
import { checkPrintedField } from '../../cards/printed.ts';
import type { Parameter } from '../../common/parameters.ts';
import { quote } from '../../common/text.ts';
import { CardRarity, CardTrait, CardType } from '../../generated/operations.ts';
import { listed } from '../terminal/output.ts';
import { readCell, readNameCell } from './cell-text.ts';
import { BLANK, type Design, type Field } from './design.ts';
import { isObject, parseJson } from './json-text.ts';
import { findKeyword } from './keyword.ts';
import { type Mapping, mapValue } from './mapping.ts';
import { BadValue } from './problems.ts';
import { readWholeNumber } from './whole-number.ts';

export const LIST_SEPARATORS = /[|,;\n]/g;

export interface Source {
  mapping: Mapping;
  /** Whether strings are a table's cells. Those of JSON are exact. */
  cells: boolean;
}

type Reader<Value> = (value: NonNullable<unknown>, source: Source) => Value;

const READERS: { [Name in Field]: Reader<Design[Name]> } = {
  name: (value) => asText(value).trim(),
  type: (value, { mapping }) => asKeyword('type', asText(value), Object.values(CardType), mapping),
  value: (value, { mapping }) => asNumber('value', value, mapping),
  cost: (value, { mapping }) => asNumber('cost', value, mapping),
  rarity: (value, { mapping }) => asKeyword('rarity', asText(value), Object.values(CardRarity), mapping),
  classes: (value, { mapping }) => checkPrintedField('classes', asList('classes', value, mapping)),
  traits: (value, { mapping }) => [
    ...new Set(asList('traits', value, mapping).map((item) => asKeyword('traits', item, Object.values(CardTrait)))),
  ],
  text: asText,
  imageUrl: (value) => asText(value).trim() || null,
  content: (value, { cells }) => (cells && typeof value === 'string' ? parseJson(value) : value),
  parameters: asParameters,
};

/** Throws a `BadValue`, or the `Refusal` that the server would give. */
export function readField<Name extends Field>(field: Name, given: unknown, source: Source): Design[Name] {
  const value = source.cells ? fromCell(given, field) : given;
  const mayBeBlankText = field === 'text' || field === 'content' || typeof value !== 'string';
  if (value == null || (!mayBeBlankText && value.trim() === '')) {
    if (field === 'name' || field === 'type') throw new BadValue(`It is empty, and every card needs a ${field}.`);
    return (BLANK as Design)[field];
  }
  const read = READERS[field](value, source);
  checkPrintedField(field, read);
  return read;
}

/** The value of a column that is no field. */
export function readExtra(given: unknown, { cells }: Source): string | null {
  const value = cells ? fromCell(given) : given;
  return value == null ? null : asParameterValue(value);
}

function fromCell(cell: unknown, field?: Field): unknown {
  if (typeof cell === 'string') return field === 'name' ? readNameCell(cell) : readCell(cell);
  if (!(cell instanceof Date)) return cell;
  if (field) throw new BadValue('The spreadsheet holds a date here. Format the cell as text, and type it again.');
  return cell.toISOString().replace(/T00:00:00.000Z$|\.000Z$|Z$/, '');
}

function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new BadValue(`It is ${Array.isArray(value) ? 'a list' : 'an object'}, where one plain value belongs.`);
}

function asNumber(field: Field, value: unknown, mapping: Mapping): number {
  const text = mapValue(mapping, field, asText(value).trim());
  if (typeof value !== 'number' || text !== String(value)) return readWholeNumber(text);
  if (!Number.isInteger(value)) throw new BadValue(`${value} is not a whole number.`);
  return value;
}

function asKeyword<Word extends string>(field: Field, text: string, words: Word[], mapping?: Mapping): Word {
  const meant = mapping ? mapValue(mapping, field, text) : text;
  const word = findKeyword(meant, words);
  if (word) return word;
  const rule = quote(`${field}:${text.trim()}=${words[1]}`);
  throw new BadValue(
    `${quote(meant)} is not ${listed(words, 'or')}. Change it, or name its meaning, as in --map ${rule}.`,
  );
}

function asList(field: 'classes' | 'traits', value: unknown, mapping: Mapping): string[] {
  const list = typeof value === 'string' && /^\[\s*["\]]/.test(value) ? parseJson(value) : value;
  const items = Array.isArray(list) ? list.map((item) => asText(item ?? '')) : splitList(field, asText(list));
  return items.map((item) => mapValue(mapping, field, item.trim())).filter((item) => item !== '');
}

function splitList(field: Field, text: string): string[] {
  if (/^\[\s*'.*\]$/s.test(text)) throw new BadValue(`${quote(text)} is not a JSON list. Write A|B, or ["A", "B"].`);
  // A class may hold a comma, and a trait cannot.
  if (field === 'classes' && new Set(text.match(/[|,;]/g)).size > 1) {
    throw new BadValue(
      `${quote(text)} is ambiguous, as it mixes separators. Use one kind, or a JSON list such as ["Salt, Sea", "Sky"].`,
    );
  }
  return text.split(LIST_SEPARATORS);
}

function asParameters(given: unknown): Parameter[] {
  const value = typeof given === 'string' && /^\s*[[{]/.test(given) ? parseJson(given) : given;
  const pairs: unknown = isObject(value) ? Object.entries(value).map(([key, value]) => ({ key, value })) : value;
  if (!Array.isArray(pairs) || !pairs.every(isPair))
    throw new BadValue('It must be JSON such as {"attack": "2"}, or [{"key": "attack", "value": "2"}].');
  return pairs.flatMap(({ key, value }) => (value === null ? [] : { key, value: asParameterValue(value) }));
}

function isPair(item: unknown): item is { key: string; value: unknown } {
  return isObject(item) && typeof item.key === 'string' && 'value' in item && Object.keys(item).length === 2;
}

function asParameterValue(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
