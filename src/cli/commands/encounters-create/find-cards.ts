// Which card a line of a drawlist means.
import { MAX_NAME_LENGTH } from '../../../common/checks.ts';
import { foldText } from '../../../common/fold-text.ts';
import { quote } from '../../../common/text.ts';
import type { NamedCardFragment as Card } from '../../../generated/operations.ts';
import type { Caller } from '../../api/caller.ts';
import type { Server } from '../../api/client.ts';
import { readOwnAndHeldCards, searchCards } from '../../api/pages.ts';
import { nameKey } from '../../files/card-name.ts';
import type { DrawlistLine, Reading } from '../../files/drawlist.ts';
import { likelyTypos } from '../../files/typos.ts';
import { inWords, listed } from '../../terminal/output.ts';

const MAX_CANDIDATES = 10;

export type Found = {
  line: DrawlistLine;
  count: number;
  /** The line names a card that the caller can use. */
  usable?: boolean;
} & ({ id: number } | { problem: string });

interface Match {
  count: number;
  card: Card;
}

/**
 * Only the caller's own and held cards can go into a drawlist, and those of the encounter that it replaces. Other cards
 * are searched to explain a line that fails.
 */
export async function findCards(
  server: Server,
  caller: Caller,
  lines: DrawlistLine[],
  replacedCards: Card[],
): Promise<Found[]> {
  const byName = lines.some(({ likeliest }) => likeliest.id === undefined);
  const ownAndHeld = byName ? await readOwnAndHeldCards(server, caller.address) : [];
  const usable = [...new Map([...ownAndHeld, ...replacedCards].map((card) => [card.id, card])).values()];
  const usableIds = new Set(usable.map(({ id }) => id));
  const matchUsable = matcher(usable);
  let searches = 0;

  function describe({ card, count }: Match, withCount: boolean): string {
    const stranger = `${usableIds.has(card.id) ? 'held by you, ' : ''}by ${card.owner.address}`;
    const whose = card.owner.address === caller.address ? 'yours' : stranger;
    return `${withCount ? `${count}x ` : ''}#${card.id} ${quote(card.name)} (${whose}, ${inWords(card.status)})`;
  }

  async function find(line: DrawlistLine): Promise<Found> {
    const { count, name, id } = line.likeliest;
    if (id !== undefined) return { line, count, id };
    const near = matchUsable(line.readings);
    if (near[0] && near.length === 1) return { line, count: near[0].count, id: near[0].card.id, usable: true };

    const worthSearching = name.length <= 2 * MAX_NAME_LENGTH && searches++ < caller.drawlistLength;
    const others = (worthSearching ? await searchCards(server, name) : []).filter((card) => !usableIds.has(card.id));
    const matches = [...near, ...matcher(others)(line.readings)];
    const [first] = matches;
    if (!first) return { line, count, problem: unknown(name, [usable, others]) };
    if (matches.length === 1) return { line, count: first.count, id: first.card.id };

    const countsDiffer = matches.some((match) => match.count !== first.count);
    const shown = matches.slice(0, MAX_CANDIDATES).map((match) => `\n    ${describe(match, countsDiffer)}`);
    const more = matches.length > MAX_CANDIDATES ? '\n    and more' : '';
    const problem = `${quote(line.text)} can mean several cards. Write the #id of one:${shown.join('')}${more}`;
    return { line, count: first.count, problem, usable: near.length > 0 };
  }

  const found: Found[] = [];
  for (const line of lines) found.push(await find(line));
  return found;
}

/** Accents count only where they tell two cards apart. */
function matcher(cards: Card[]): (readings: Reading[]) => Match[] {
  const keyed = cards.map((card) => ({ card, key: nameKey(card.name), plain: foldText(nameKey(card.name)) }));
  return (readings) =>
    readings.flatMap(({ count, name }) => {
      const [key, plain] = [nameKey(name), foldText(nameKey(name))];
      const alike = keyed.filter((each) => each.plain === plain);
      const same = alike.filter((each) => each.key === key);
      return (same.length > 0 ? same : alike).map(({ card }) => ({ count, card }));
    });
}

function unknown(name: string, groups: Card[][]): string {
  const part = foldText(name);
  const suggestions = groups.flatMap((cards) => {
    const names = cards.map((card) => card.name);
    return [...likelyTypos(name, names), ...names.filter((each) => foldText(each).includes(part))];
  });
  const best = [...new Set(suggestions)].slice(0, 3).map(quote);
  const wayOut = best.length > 0 ? `Did you mean ${listed(best, 'or')}?` : 'Import it first, or write its #id.';
  return `No card is named ${quote(name)}. ${wayOut}`;
}
