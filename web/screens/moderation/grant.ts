import { Refusal } from '../../api/refusal.ts';
import type { CardCopiesInput } from './operations.generated.ts';

const MOST_COPIES = 10_000;

/** A grant as it is typed. */
export interface Grant {
  user: string;
  lines: { id: number; name: string; copies: string }[];
}

export function withCopy(grant: Grant, { id, name }: { id: number; name: string }): Grant {
  const index = grant.lines.findIndex((line) => line.id === id);
  const line = { id, name, copies: String((Number(grant.lines[index]?.copies) || 0) + 1) };
  return { ...grant, lines: index < 0 ? [...grant.lines, line] : grant.lines.with(index, line) };
}

/** Throws a refusal of the field `copies <id>` for a line that has no number of copies. */
export function copiesOf({ lines }: Grant): CardCopiesInput[] {
  if (lines.length === 0) throw new Refusal('Add at least one card.');
  return lines.map(({ id, copies }) => {
    const count = Number(copies);
    if (!Number.isInteger(count) || count < 1 || count > MOST_COPIES)
      throw new Refusal('Enter a whole number from 1 to 10,000.', { field: `copies ${id}` });
    return { cardId: id, count };
  });
}
