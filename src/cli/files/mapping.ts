// Which field a column is, and the `--map` rules that change it.
import { PRINTED_FIELDS } from '../../cards/printed.ts';
import { OperatorError } from '../../common/operator-error.ts';
import { quote } from '../../common/text.ts';
import { listed } from '../terminal/output.ts';
import { nameKey } from './card-name.ts';
import type { Field } from './design.ts';
import { wordKey } from './keyword.ts';

const HEADINGS = new Map<string, Field>([
  ...PRINTED_FIELDS.map((field) => [wordKey(field), field] as const),
  ['cardname', 'name'],
  ['cardtype', 'type'],
  ['class', 'classes'],
  ['trait', 'traits'],
]);
const MAPPED_VALUES: Field[] = ['type', 'rarity', 'traits', 'classes', 'value', 'cost'];

export interface Mapping {
  /** The heading that was named for a field. */
  columns: Map<Field, string>;
  /** What a value stands for, by `valueKey`. */
  values: Map<string, string>;
}

export function readMapping(rules: string[] = []): Mapping {
  const mapping: Mapping = { columns: new Map(), values: new Map() };
  for (const rule of rules) {
    const refuse = (reason: string): OperatorError => new OperatorError(`--map ${quote(rule)} ${reason}`);
    const [, name = '', from, to] = /^([^:=]+)(?::(.+))?=(.*)$/s.exec(rule) ?? [];
    if (to === undefined) throw refuse('must have the form value=Attack or type:Monster=ENTITY.');
    const field = HEADINGS.get(wordKey(name));
    if (!field) throw refuse(`must start with a card's field: ${listed(PRINTED_FIELDS, 'or')}.`);

    if (from !== undefined) {
      if (!MAPPED_VALUES.includes(field)) throw refuse(`can name only a value of ${listed(MAPPED_VALUES, 'or')}.`);
      mapping.values.set(valueKey(field, from), to.trim());
    } else if (to.trim() === '') throw refuse('names no column.');
    else if (mapping.columns.has(field) || findMapped(mapping, to)) throw refuse('contradicts an earlier --map.');
    else mapping.columns.set(field, to.trim());
  }
  return mapping;
}

/** A column that is no field is a parameter. So is a field's usual column, once `--map` has named another. */
export function fieldOf(heading: string, mapping: Mapping): Field | undefined {
  const usual = HEADINGS.get(wordKey(heading));
  return findMapped(mapping, heading) ?? (usual && !mapping.columns.has(usual) ? usual : undefined);
}

export function mapValue(mapping: Mapping, field: Field, text: string): string {
  return mapping.values.size > 0 ? (mapping.values.get(valueKey(field, text)) ?? text) : text;
}

function findMapped({ columns }: Mapping, heading: string): Field | undefined {
  return [...columns].find(([, named]) => wordKey(named) === wordKey(heading))?.[0];
}

/** Not `wordKey`, to which -1 and 1 are the same. */
function valueKey(field: Field, text: string): string {
  return `${field}:${nameKey(text)}`;
}
