// Finds the cards in a JSON file: an array, an array under one key, one object, or one object a line.
import { quote } from '../../common/text.ts';
import { listed } from '../terminal/output.ts';
import { lineAt } from './decode.ts';
import type { Field } from './design.ts';
import { BadJson, isObject, parseJson } from './json-text.ts';
import { fieldOf, type Mapping } from './mapping.ts';
import { fileRefusal, type Problem, refuseIfAny, unreadable } from './problems.ts';
import { type CardRecord, clashes, type Column } from './records.ts';
import { REQUIRED } from './table.ts';

const MAX_WRAPPERS = 4;

export function jsonRecords(file: string, text: string, mapping: Mapping, key?: string): CardRecord[] {
  const columns = new Map<string, Column>();
  function columnOf(heading: string): Column {
    const column = columns.get(heading) ?? {
      heading,
      label: `key ${quote(heading)}`,
      field: fieldOf(heading, mapping),
    };
    columns.set(heading, column);
    return column;
  }

  const records = placedItems(file, text, mapping, key).map(([place, item]): CardRecord => {
    if (!isObject(item))
      return { place, values: [], problems: [{ place, message: 'A card must be an object such as {"name": …}.' }] };
    const values = Object.entries(item).map(([heading, value]): [Column, unknown] => [columnOf(heading), value]);
    const own = values.map(([column]) => column);
    const missing = REQUIRED.filter((field) => !own.some((column) => column.field === field)).map((field) => ({
      place,
      message: `It has no ${field}. Add one, or name its key with --map ${field}=KEY.`,
    }));
    return { place, values, problems: [...missing, ...clashes(place, own)] };
  });

  const found = new Set([...columns.values()].map(({ field }) => field));
  const unused = [...mapping.columns].filter(([field]) => !found.has(field));
  refuseIfAny(
    file,
    unused.map(([, heading]) => ({ message: `No card has the key ${quote(heading)}, which --map names.` })),
  );
  return records;
}

function placedItems(file: string, text: string, mapping: Mapping, key?: string): [string, unknown][] {
  const whole = tryParse(text);
  if (!(whole instanceof BadJson))
    return cardsIn(file, whole, mapping, key).map((item, index) => [`card ${index + 1}`, item]);

  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, index): [string, string][] => (line.trim() === '' ? [] : [[`line ${index + 1}`, line]]));
  if (!/^\s*\{.*\}\s*$/s.test(lines[0]?.[1] ?? ''))
    throw fileRefusal(file, [{ place: `line ${lineAt(text.normalize('NFC'), whole.offset)}`, message: whole.message }]);

  const items = lines.map(([place, line]): [string, unknown] => [place, tryParse(line)]);
  refuseIfAny(
    file,
    items.flatMap(([place, item]): Problem[] => (item instanceof BadJson ? [{ place, message: item.message }] : [])),
  );
  return items;
}

function cardsIn(file: string, value: unknown, mapping: Mapping, key?: string): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isObject(value)) throw unreadable(file, 'holds no cards. It must be a list such as [{"name": …, "type": …}].');

  const all = listsIn(value, MAX_WRAPPERS);
  const names = (lists: typeof all): string =>
    listed(
      lists.map(([name]) => quote(name)),
      'and',
    );
  if (key !== undefined) {
    const chosen = all.find(([name]) => name === key);
    if (!chosen) throw unreadable(file, `has no list under ${quote(key)}. Its lists are: ${names(all) || 'none'}.`);
    return chosen[1];
  }

  const has = (item: unknown, field: Field): boolean =>
    isObject(item) && Object.keys(item).some((heading) => fieldOf(heading, mapping) === field);
  const ofCards = all.filter(([, list]) => list.some((item) => has(item, 'name') && has(item, 'type')));
  // A card's own content may hold a list that looks like cards.
  if (has(value, 'name') && has(value, 'type') && ofCards.every(([name]) => /^content\b/i.test(name))) return [value];
  const lists = ofCards.length > 0 ? ofCards : all.filter(([, list]) => list.every(isObject));
  if (lists.length > 1) throw unreadable(file, `has lists under ${names(lists)}. Choose one with --sheet KEY.`);
  return lists[0]?.[1] ?? [value];
}

/** The arrays in an object, by their paths such as "data.cards". */
function listsIn(object: Record<string, unknown>, depth: number): [string, unknown[]][] {
  return Object.entries(object).flatMap(([key, value]): [string, unknown[]][] => {
    if (Array.isArray(value)) return [[key, value]];
    return isObject(value) && depth > 1
      ? listsIn(value, depth - 1).map(([path, list]) => [`${key}.${path}`, list])
      : [];
  });
}

function tryParse(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof BadJson) return error;
    throw error;
  }
}
