/** Letters whose stroke Unicode does not treat as an accent, and the Greek sigma that ends a word. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ς: 'σ', ß: 'ss' };

/** Text without letter case and accents, for order and search. It is stored, so a change here needs a migration. */
export function foldText(text: string): string {
  return text
    .toUpperCase()
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđħςß]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** A database condition: the folded field holds this text, in which no character is special. */
export function substringCondition(text: string): { $regex: string } {
  return {
    $regex: foldText(text)
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replaceAll('\0', '\\x{0}'),
  };
}
