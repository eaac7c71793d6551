import type { SubjectInput, SubjectKind } from './operations.generated.ts';

export interface Subject {
  kind: SubjectKind;
  /** Its id or address. */
  key: string;
}

/** What of a subject can be reported and hidden. */
export const NOUNS: Record<SubjectKind, string> = {
  CARD: 'card',
  ENCOUNTER: 'encounter',
  ADVENTURE: 'adventure',
  USER: 'alias',
};

export function subjectInput({ kind, key }: Subject): SubjectInput {
  switch (kind) {
    case 'CARD':
      return { card: Number(key) };
    case 'ENCOUNTER':
      return { encounter: Number(key) };
    case 'ADVENTURE':
      return { adventure: Number(key) };
    case 'USER':
      return { user: key };
  }
}

export function pathOf({ kind, key }: Subject): string {
  return `/${kind.toLowerCase()}s/${key}`;
}
