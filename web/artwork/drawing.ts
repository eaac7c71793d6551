// What the patterns are drawn with. A picture is 160 wide and 100 high.

export interface Shape {
  path: string;
  fill: string;
}

export type Point = [x: number, y: number];

/** Answers a number between two bounds. */
export type Random = (min: number, max: number) => number;

/** A colour of the picture's hue. `lightness` is from 0 to 1. */
export type Tint = (lightness: number, chroma?: number, alpha?: number) => string;

export const WIDTH = 160;
export const HEIGHT = 100;

/** Mulberry32: the same seed gives the same numbers. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return (min, max) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return min + (((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * (max - min);
  };
}

export function tintOf(hue: number): Tint {
  return (lightness, chroma = 0.07, alpha = 1) =>
    `oklch(${lightness.toFixed(2)} ${chroma} ${Math.round(hue)} / ${alpha})`;
}

export function polygon(...points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return polygon([x, y], [x + width, y], [x + width, y + height], [x, y + height]);
}

export function circle(x: number, y: number, radius: number): string {
  const r = radius.toFixed(1);
  return `M${x.toFixed(1)} ${(y - radius).toFixed(1)}a${r} ${r} 0 1 0 .01 0Z`;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.floor(count) }, (_, index) => make(index));
}
