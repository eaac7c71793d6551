const LEVELS = ['Gentle', 'Easy', 'Fair', 'Hard', 'Brutal'];

/** The level is from 1 to 5, or 0 while nobody has played: the API's 0.5 then says nothing. */
export function difficultyOf({ difficulty, players }: { difficulty: number; players: number }): {
  level: number;
  words: string;
} {
  const level = players === 0 ? 0 : Math.min(LEVELS.length, Math.floor(difficulty * LEVELS.length) + 1);
  return { level, words: LEVELS[level - 1] ?? 'Unrated' };
}
