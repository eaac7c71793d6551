// Limits on a query's text, which bound the time and memory that parsing it takes.
import { Lexer, Source, TokenKind } from 'graphql';
import { atMost } from './at-most.ts';

const MAX_LINES = 20_000;
const MAX_TOKENS = 30_000;
const MAX_NESTING = 100;

/** Comes before parsing. Throws a `GraphQLError` for a character that GraphQL does not know. */
export function measureText(query: string): { lines: number; tokens: number } {
  let lines = 1;
  for (const breaks = /\r\n?|\n/g; breaks.test(query);) atMost(++lines, MAX_LINES, 'lines');

  const lexer = new Lexer(new Source(query));
  let [tokens, nesting] = [0, 0];
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    atMost(++tokens, MAX_TOKENS, 'tokens. Send long values as variables');
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L)
      atMost(++nesting, MAX_NESTING, 'levels of brackets');
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) nesting--;
  }
  return { lines, tokens };
}
