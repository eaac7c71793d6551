import { quote } from '../../common/text.ts';
import { listed } from '../terminal/output.ts';
import { readBytes, startsWith } from './bytes.ts';
import { nameKey } from './card-name.ts';
import { csvRows, shiftNotes } from './csv.ts';
import { decode } from './decode.ts';
import type { FileCard } from './design.ts';
import { jsonRecords } from './json.ts';
import { type Mapping, readMapping } from './mapping.ts';
import { refuseIfAny, unreadable } from './problems.ts';
import { type CardRecord, readRecords } from './records.ts';
import { findHeader, tableRecords } from './table.ts';
import type { Sheet } from './xlsx.ts';

const ZIP = '504b';
const OLD_OFFICE = 'd0cf11e0';

export interface CardFileOptions {
  sheet?: string;
  map?: string[];
  encoding?: string;
}

interface Contents {
  records: CardRecord[];
  cells: boolean;
  notes: string[];
}

/** Reads and checks the whole file, and throws all its problems at once. The notes say what was decided on the way. */
export async function readCardFile(
  file: string,
  options: CardFileOptions = {},
): Promise<{ cards: FileCard[]; notes: string[] }> {
  const mapping = readMapping(options.map);
  const { records, cells, notes } = await readContents(file, mapping, options);
  const { cards, problems } = readRecords(records, { mapping, cells });
  refuseIfAny(file, problems);

  if (cards.length === 0) notes.push(`${file} holds no cards.`);
  const extras = [...new Set(cards.flatMap((card) => [...card.extras.keys()]))].map(quote);
  const shown = extras.length > 20 ? [...extras.slice(0, 20), 'more'] : extras;
  if (shown.length > 0) notes.push(`Kept as parameters: ${listed(shown, 'and')}. To make one a field, use --map.`);
  return { cards, notes };
}

async function readContents(file: string, mapping: Mapping, { sheet, encoding }: CardFileOptions): Promise<Contents> {
  const bytes = await readBytes(file);
  if (startsWith(bytes, OLD_OFFICE))
    throw unreadable(file, 'is an old .xls workbook, or has a password. Save it as .xlsx or CSV, without one.');
  if (startsWith(bytes, `${ZIP}0304`)) {
    const { readWorkbook } = await import('./xlsx.ts');
    const sheets = await readWorkbook(file, bytes);
    const { name, rows } = sheet === undefined ? sheetOfCards(file, sheets, mapping) : namedSheet(file, sheets, sheet);
    const notes = sheets.length > 1 && sheet === undefined ? [`Reading the sheet ${quote(name)}.`] : [];
    return { records: tableRecords(file, rows, mapping), cells: true, notes };
  }

  const { text, notes } = decode(file, bytes, encoding);
  if (/\.(json|jsonl|ndjson)$/i.test(file) || /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text))
    return { records: jsonRecords(file, text, mapping, sheet), cells: false, notes };
  if (sheet !== undefined) throw unreadable(file, 'is a text table, which has no sheets. Leave out --sheet.');
  const rows = csvRows(file, text, mapping);
  return { records: tableRecords(file, rows, mapping), cells: true, notes: [...notes, ...shiftNotes(rows, mapping)] };
}

function namedSheet(file: string, sheets: Sheet[], wanted: string): Sheet {
  const sheet =
    sheets.find(({ name }) => nameKey(name) === nameKey(wanted)) ??
    (/^\d+$/.test(wanted) ? sheets[Number(wanted) - 1] : undefined);
  if (!sheet) throw unreadable(file, `has no sheet ${quote(wanted)}. It has ${namesOf(sheets)}.`);
  return sheet;
}

/** Without a sheet of cards, the one that comes closest: its header then says what is missing. */
function sheetOfCards(file: string, sheets: Sheet[], mapping: Mapping): Sheet {
  const ranked = sheets.map((sheet) => ({ ...sheet, ...findHeader(sheet.rows, mapping) }));
  const ofCards = ranked.filter(({ complete }) => complete);
  if (ofCards.length > 1)
    throw unreadable(file, `has cards on several sheets: ${namesOf(ofCards)}. Choose one with --sheet NAME.`);
  const [best] = ranked.sort((a, b) => b.score - a.score);
  if (!best || best.score === 0) throw unreadable(file, 'is empty.');
  return best;
}

function namesOf(sheets: Sheet[]): string {
  const names = sheets.map(({ name }) => quote(name));
  return listed(names, 'and');
}
