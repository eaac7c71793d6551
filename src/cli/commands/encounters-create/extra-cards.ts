// The part of a drawlist file under the line `Extra`.
import { MAX_EXTRA_CARDS } from '../../../encounters/drawlist-rules.ts';
import type { Found } from './find-cards.ts';

const HEADING = /^extra:?$/i;

/** A card may be named Extra. The line means that card wherever the drawlist needs it to be full. */
export function splitAtExtra(found: Found[], drawlistLength: number): { drawn: Found[]; extra: Found[] } {
  const headings: { index: number; cardsBefore: number }[] = [];
  let length = 0;
  for (const [index, { line, count }] of found.entries()) {
    if (HEADING.test(line.text)) headings.push({ index, cardsBefore: length });
    length += count;
  }
  const heading = headings.find(({ cardsBefore }) => cardsBefore >= drawlistLength) ?? headings.at(-1);
  if (!heading || (length === drawlistLength && 'id' in (found[heading.index] as Found)))
    return { drawn: found, extra: [] };
  return { drawn: found.slice(0, heading.index), extra: checkExtra(found.slice(heading.index + 1)) };
}

/** The server would refuse these lines without saying which. */
function checkExtra(found: Found[]): Found[] {
  const lineOf = new Map<number, number>();
  return found.map((each) => {
    if (!('id' in each)) return each;
    const { line, count, id } = each;
    const problem = (message: string): Found => ({ line, count, problem: message });
    if (count > 1) return problem('An extra card needs no count, since the fight may summon it any number of times.');
    if (lineOf.has(id)) return problem(`Line ${lineOf.get(id)} has this extra card already.`);
    if (lineOf.size === MAX_EXTRA_CARDS) return problem(`An encounter has up to ${MAX_EXTRA_CARDS} extra cards.`);
    lineOf.set(id, line.number);
    return each;
  });
}
