// Finds the header in a table's rows, and the records below it.
import { quote } from '../../common/text.ts';
import { CardType } from '../../generated/operations.ts';
import type { Field } from './design.ts';
import { findKeyword } from './keyword.ts';
import { fieldOf, type Mapping, mapValue } from './mapping.ts';
import { type Problem, refuseIfAny } from './problems.ts';
import { type CardRecord, clashes, type Column } from './records.ts';

/** How far down a header is looked for. */
export const HEADER_ROWS = 100;
export const REQUIRED: Field[] = ['name', 'type'];

export type Cell = string | number | boolean | Date | null;
export type Row = Cell[];

export interface Header {
  index: number;
  /** Whether it has the columns that every card needs. */
  complete: boolean;
  /** The higher, the more it looks like a header of cards. */
  score: number;
}

/** The first row with a name and a type column, else the one that comes closest. */
export function findHeader(rows: Row[], mapping: Mapping): Header {
  let best: Header = { index: 0, complete: false, score: 0 };
  for (const [index, row] of rows.slice(0, HEADER_ROWS).entries()) {
    const headings = row.filter(isFilled).map(headingOf);
    const fields = new Set(headings.flatMap((heading) => fieldOf(heading, mapping) ?? []));
    const complete = REQUIRED.every((field) => fields.has(field));
    // The width, which counts for less than one field, decides where no heading is known.
    const score = (complete ? 100 : 0) + fields.size + headings.length / (headings.length + 1);
    if (score > best.score) best = { index, complete, score };
    if (complete) break;
  }
  return best;
}

export function tableRecords(file: string, rows: Row[], mapping: Mapping): CardRecord[] {
  const { index: top } = findHeader(rows, mapping);
  const header = rows[top] ?? [];
  const columns = header.map((cell, at): Column | undefined => {
    if (!isFilled(cell)) return undefined;
    const heading = headingOf(cell);
    return {
      heading,
      label: `column ${letters(at)} (${quote(heading).slice(1, -1)})`,
      field: fieldOf(heading, mapping),
    };
  });
  const named = columns.filter((column) => column !== undefined);
  const place = `row ${top + 1}`;
  refuseIfAny(file, [...missingColumns(place, named, mapping), ...clashes(place, named)]);

  const typeAt = columns.findIndex((column) => column?.field === 'type');
  const isCard = (row: Row): boolean =>
    findKeyword(mapValue(mapping, 'type', String(row[typeAt])), Object.values(CardType)) !== undefined;

  return rows.flatMap((row, index): CardRecord | [] => {
    const place = `row ${index + 1}`;
    if (index < top && isCard(row))
      return { place, values: [], problems: [{ place, message: 'This card stands above the header. Move it below.' }] };
    if (index <= top || !row.some(isFilled) || header.every((cell, at) => cell === row[at])) return [];
    return {
      place,
      values: columns.flatMap((column, at): CardRecord['values'] => (column ? [[column, row[at] ?? null]] : [])),
      problems: row.flatMap((cell, at) => (isFilled(cell) && !columns[at] ? strayCell(place, cell, at) : [])),
    };
  });
}

function missingColumns(place: string, columns: Column[], mapping: Mapping): Problem[] {
  const headings = columns.slice(0, 20).map(({ heading }) => quote(heading));
  const has = `The header has ${headings.join(', ') || 'nothing'}${columns.length > 20 ? ' and more' : ''}.`;
  return [...new Set([...REQUIRED, ...mapping.columns.keys()])]
    .filter((field) => !columns.some((column) => column.field === field))
    .map((field) => {
      const mapped = mapping.columns.get(field);
      const message = mapped
        ? `There is no column ${quote(mapped)}, which --map names. ${has}`
        : `There is no ${field} column. ${has} Add one, or name it with --map ${field}=HEADING.`;
      return { place, message };
    });
}

function strayCell(place: string, cell: Cell, at: number): Problem {
  return {
    place: `${place}, column ${letters(at)}`,
    message: `${quote(String(cell))} stands under no heading. Give the column one; or, if a cell holds the separator, put that cell in quotes.`,
  };
}

function isFilled(cell: Cell): boolean {
  return cell !== null && String(cell).trim() !== '';
}

export function headingOf(cell: Cell): string {
  return String(cell).replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** A column as a spreadsheet names it: A, …, Z, AA. */
function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
