export type Playable = { encounter: number } | { adventure: number };

/** Fills in `Rules.playUrl`. The placeholder of the other kind stands for nothing. */
export function playUrlOf(template: string, playable: Playable): string {
  const ids: Record<string, number | undefined> = playable;
  return template.replace(/\{(encounter|adventure)\}/g, (_, kind: string) => String(ids[kind] ?? ''));
}
