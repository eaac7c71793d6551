import { MAX_LIST_LENGTH } from '../../../common/checks.ts';
import { formatNumber } from '../../../common/text.ts';
import { CheckDrawlistDocument, type CheckDrawlistQuery } from '../../../generated/operations.ts';
import { readCaller } from '../../api/caller.ts';
import { ask, type Server } from '../../api/client.ts';
import type { DrawlistLine } from '../../files/drawlist.ts';
import { fileRefusal, type Problem } from '../../files/problems.ts';
import { findCards } from './find-cards.ts';

/** No card has this id. It keeps the place of a line that names none, so that the server still checks the others. */
const NO_CARD = 0;

export type Effects = Pick<CheckDrawlistQuery['checkDrawlist'], 'spentCopies' | 'frozenCards'>;

/** Answers the card ids with what they will cost, or throws every problem under its line. */
export async function planEncounter(
  server: Server,
  file: string,
  lines: DrawlistLine[],
): Promise<Effects & { drawlist: number[] }> {
  const caller = await readCaller(server);
  const wrongLength = (length: string): Problem => ({
    message: `A drawlist has ${caller.drawlistLength} cards, and this one has ${length}.`,
  });
  if (lines.length > MAX_LIST_LENGTH) throw fileRefusal(file, [wrongLength(`${formatNumber(lines.length)} lines`)]);

  const found = await findCards(server, caller, lines);
  const length = found.reduce((sum, { count }) => sum + count, 0);
  const places =
    length > MAX_LIST_LENGTH ? [] : found.flatMap((each) => Array.from({ length: each.count }, () => each));
  const drawlist = places.map((place) => ('id' in place ? place.id : NO_CARD));
  const { checkDrawlist } = await ask(server, CheckDrawlistDocument, { owner: caller.address, drawlist });
  const { problems: refused, ...effects } = checkDrawlist;

  const problems = found.flatMap((each): Problem[] => {
    const own = refused.filter(({ index }) => index !== null && places[index] === each).map(({ message }) => message);
    const messages = 'problem' in each ? [each.problem] : [...new Set(own)];
    if (each.count === 0) messages.push('The count is 0. Remove the line, or put // before it.');
    return messages.map((message) => ({ place: `line ${each.line.number}`, message }));
  });
  if (length !== caller.drawlistLength) problems.unshift(wrongLength(formatNumber(length)));
  if (problems.length > 0) throw fileRefusal(file, problems);
  return { drawlist, ...effects };
}
