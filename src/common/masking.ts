// How a feature states what becomes of its text fields when a moderator hides something. `server/graphql/masking.ts` applies it.

export interface Mask {
  /** The address of the owner if the thing that the field belongs to is hidden, else undefined. */
  hiddenOwner: (parent: never) => string | undefined;
  /** What those get who may not see it. */
  value: unknown;
}

/** A mask, or why the field needs none. */
export type TextRule = Mask | string;

/** `values` has the masked value of each field of the type. */
export function masks(
  type: string,
  hiddenOwner: Mask['hiddenOwner'],
  values: Record<string, unknown>,
): Record<string, Mask> {
  return Object.fromEntries(
    Object.entries(values).map(([field, value]) => [`${type}.${field}`, { hiddenOwner, value }]),
  );
}

/** The `hiddenOwner` of a card, an encounter or an adventure. */
export function ownerIfHidden({ hidden, owner }: { hidden: boolean; owner: string }): string | undefined {
  return hidden ? owner : undefined;
}

export const SERVERS_TEXT = 'The server writes it.';
export const GAMESERVERS_TEXT = 'A gameserver writes it, not a stranger.';
