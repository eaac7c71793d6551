export function shortAddress(address: string): string {
  return `${address.slice(0, 7)}…${address.slice(-4)}`;
}

export function userName({
  alias,
  address,
  erased,
}: {
  alias: string | null;
  address: string;
  erased: boolean;
}): string {
  return erased ? 'Erased user' : (alias ?? shortAddress(address));
}

export function encounterName({ id, name }: { id: number; name: string | null }): string {
  return name ?? `Encounter ${id}`;
}

/** An enum's value for people: `ADVENTURE_ITEM` is "Adventure item". */
export function sentenceCase(value: string): string {
  return value.charAt(0).toUpperCase() + value.slice(1).toLowerCase().replaceAll('_', ' ');
}
