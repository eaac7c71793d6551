/** A hue from 0 to 359 that is always the same for a text, such as a class. */
export function hueOf(text: string): number {
  let hash = 0;
  for (const character of text) hash = (hash * 2845 + (character.codePointAt(0) ?? 0)) % 65521;
  return hash % 360;
}

const CLASSLESS_HUE = 295;

/** A card's colour is that of its first class. */
export function hueOfCard({ classes }: { classes: readonly string[] }): number {
  return classes[0] === undefined ? CLASSLESS_HUE : hueOf(classes[0]);
}
