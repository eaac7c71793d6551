import { formatNumber } from '../../common/text.ts';

/** Control characters but tab and line feed, and the marks that turn the direction of text. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const MAX_IDS = 10;

/** A terminal obeys some characters instead of showing them. They become escapes, which JSON reads back. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeUnit);
}

export function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function printResult(text: string): void {
  console.log(printable(text));
}

export function printJson(value: unknown): void {
  printResult(JSON.stringify(value));
}

/** For all that is not the result. */
export function printNote(text: string): void {
  console.error(printable(text));
}

/** "1 card", "1,200 cards". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "A, B or C". */
export function listed(items: readonly string[], word: 'and' | 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');
}

/** "A, B and 3 more". */
export function listedUpTo(most: number, items: string[], word: 'and' | 'or'): string {
  const more = items.length > most ? [`${formatNumber(items.length - most)} more`] : [];
  return listed([...items.slice(0, most), ...more], word);
}

/** "#3, #5 and #8", with at most ten ids. */
export function listIds(items: readonly { id: number }[], word: 'and' | 'or'): string {
  const ids = items.map(({ id }) => `#${id}`);
  return listedUpTo(MAX_IDS, ids, word);
}

/** ADVENTURE_ITEM as "adventure item". */
export function inWords(keyword: string): string {
  return keyword.toLowerCase().replaceAll('_', ' ');
}
