/** A problem that whoever ran the command can fix. It is printed as its message alone. */
export class OperatorError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
