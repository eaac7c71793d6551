import { fold } from '../common/fold.ts';
import { OperatorError } from '../common/operator-error.ts';
import { quote } from '../common/refusal.ts';
import { listed } from './output.ts';

/** "Image URL", "image_url" and "imageUrl" are one word. */
export function wordKey(text: string): string {
  return fold(text.normalize('NFKC')).replace(/[\s_\p{Cf}-]/gu, '');
}

export function findKeyword<Word extends string>(text: string, words: readonly Word[]): Word | undefined {
  const key = wordKey(text);
  return words.find((word) => word.replaceAll('_', '').toLowerCase() === key);
}

/** ADVENTURE_ITEM as "adventure item". */
export function inWords(keyword: string): string {
  return keyword.toLowerCase().replaceAll('_', ' ');
}

export function flagKeyword<Word extends string>(flag: string, text: string, words: readonly Word[]): Word {
  const word = findKeyword(text, words);
  if (word) return word;
  const choices = words.map((each) => each.toLowerCase());
  throw new OperatorError(`${flag} cannot be ${quote(text)}. Choose ${listed(choices, 'or')}.`);
}
