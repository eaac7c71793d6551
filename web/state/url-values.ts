/** The value if it is one of the choices. A URL may hold anything. */
export function oneOf<Choice extends string>(
  value: string | null,
  choices: Record<Choice, unknown>,
): Choice | undefined {
  return value !== null && Object.hasOwn(choices, value) ? (value as Choice) : undefined;
}

/** An id from a URL. What is no id becomes 0, which names nothing. */
export function idFrom(text: string | null | undefined): number {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : 0;
}
