// Reads an Excel workbook. `read-excel-file` has no size limit, and gives an empty cell for a failed formula and for the
// lower part of a merged cell. So the workbook is unpacked here first, and handed on with those made visible.
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { messageOf, OperatorError } from '../../common/operator-error.ts';
import { MAX_BYTES, MAX_SIZE } from './bytes.ts';
import { NO_RESULT } from './cell-text.ts';
import { unreadable } from './problems.ts';
import type { Row } from './table.ts';

/** The library fills the whole rectangle up to the last cell in use. */
const MAX_CELLS = 20_000_000;
const CELL = /<((?:\w+:)?)c\s([^<>]*)(?<!\/)>((?:(?!<\1c\s).)*?)<\/\1c>/gs;
const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*?ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)["']/g;

export interface Sheet {
  name: string;
  rows: Row[];
}

export async function readWorkbook(file: string, bytes: Buffer): Promise<Sheet[]> {
  try {
    const parts = unpack(file, bytes);
    const sheets = sheetPaths(file, parts).map((path) => {
      const xml = textOf(parts, path);
      checkExtent(file, xml);
      if (parts[path]) parts[path] = strToU8(xml.replace(CELL, showFormulaFault));
      return xml;
    });
    const read = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })), { trim: false, parseNumber });
    return read.map(({ sheet, data = [] }, index) => ({
      name: sheet,
      rows: fillMerged(data as Row[], sheets[index] ?? ''),
    }));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw unreadable(file, `is a damaged workbook (${messageOf(error)}). Save it again as .xlsx or CSV.`);
  }
}

/** The sizes are added up before anything is unpacked. An entry that understates its size is cut to it. */
function unpack(file: string, bytes: Buffer): Unzipped {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize, size }) {
      total += Math.max(originalSize, size);
      return false;
    },
  });
  if (total > MAX_BYTES)
    throw unreadable(file, `is larger than ${MAX_SIZE} when unpacked. Save the cards alone, as CSV.`);
  return unzipSync(bytes, { filter: ({ name }) => /\.xml(\.rels)?$/.test(name) });
}

/** In the order of the workbook's tabs. */
function sheetPaths(file: string, parts: Unzipped): string[] {
  if (!parts['xl/workbook.xml'])
    throw unreadable(file, 'is an archive, but no .xlsx workbook. Save it as .xlsx or CSV.');
  const links = textOf(parts, 'xl/_rels/workbook.xml.rels').match(/<(\w+:)?Relationship\s[^<>]*>/g) ?? [];
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  return (textOf(parts, 'xl/workbook.xml').match(/<(\w+:)?sheet\s[^<]*>/g) ?? []).map((sheet) => {
    const target = targets.get(attribute(sheet, '\\w+:id')) ?? '';
    return target.startsWith('/') ? target.slice(1) : `xl/${target}`;
  });
}

function checkExtent(file: string, xml: string): void {
  let [rows, columns] = [0, 1];
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row\s(?:[^<>]*\s)?r=["'](\d+)/g)) rows = Math.max(rows, Number(row));
  for (const [, , attributes = ''] of xml.matchAll(CELL)) {
    const [, letters = '', row = 0] = /(?:^|\s)r=["']([A-Z]+)(\d+)/.exec(attributes) ?? [];
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
  }
  if (rows * columns > MAX_CELLS)
    throw unreadable(
      file,
      `has a sheet that reaches to row ${rows} and column ${columns}. Delete the cells far outside the table.`,
    );
}

/** Turns a formula's error, or its missing result, into text that the reader of cells refuses. */
function showFormulaFault(cell: string, prefix: string, attributes: string, body: string): string {
  const type = /(?:^|\s)t=["'](\w+)/.exec(attributes)?.[1];
  const unfinished = body.includes(`<${prefix}f`) && !/<(\w+:)?(v|is)\b[^<>/]*>(?!<\/)/.test(body) && type !== 'str';
  if (type !== 'e' && !unfinished) return cell;
  const error = /#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL)!)(?=<\/(\w+:)?v>)/.exec(body)?.[0] ?? '#ERROR!';
  const rest = attributes.replace(/(^|\s)t=["']\w+["']/, '');
  return `<${prefix}c ${rest} t="str"><${prefix}v>${unfinished ? NO_RESULT : error}</${prefix}v></${prefix}c>`;
}

/** A cell that is merged over several rows speaks for each of them. */
function fillMerged(rows: Row[], xml: string): Row[] {
  for (const [, letters = '', first, last] of xml.matchAll(MERGE)) {
    const [top, ...below] = rows.slice(Number(first) - 1, Number(last));
    const column = columnNumber(letters) - 1;
    for (const row of below) if (top && row.some((cell) => cell !== null)) row[column] = top[column] ?? null;
  }
  return rows;
}

/** Excel shows 15 digits, and stores 0.1 + 0.2 with 17. */
function parseNumber(text: string): number | string {
  return /^-?\d{16,}$/.test(text) || Number.isNaN(Number(text)) ? text : Number(Number(text).toPrecision(15));
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1];
}

function textOf(parts: Unzipped, path: string): string {
  return strFromU8(parts[path] ?? new Uint8Array());
}
