import type { CardType } from '../api/operations.generated.ts';
import { crest } from './crest.ts';
import {
  circle,
  HEIGHT,
  type Point,
  polygon,
  type Random,
  seededRandom,
  type Shape,
  times,
  tintOf,
  WIDTH,
} from './drawing.ts';
import { burst, castle, creature, forest, type Motif } from './motifs.ts';

export interface PatternSource {
  seed: number;
  hue: number;
  /** Chooses the motif. */
  type: CardType | 'BEAST';
}

export interface Pattern {
  /** A CSS background. */
  sky: string;
  shapes: Shape[];
}

const MOTIFS: Record<PatternSource['type'], Motif> = {
  HEADQUARTER: castle,
  ENTITY: crest,
  BEAST: creature,
  ACTION: burst,
  PLACE: forest,
};

/** A landscape for something without artwork. The same source always gives the same picture. */
export function patternOf({ seed, hue, type }: PatternSource): Pattern {
  const random = seededRandom(seed);
  const tint = tintOf(hue + random(-14, 14));
  const glow = tintOf(hue + random(-85, 45));
  const [sunX, sunY, sunSize] = [random(25, 135), random(26, 44), random(8, 15)];
  const stars = times(14, () => circle(random(0, WIDTH), random(2, 40), random(0.2, 0.6)));
  return {
    sky: `linear-gradient(${tint(random(0.33, 0.55), 0.1)}, ${glow(0.86, 0.11)} 72%)`,
    shapes: [
      { path: stars.join(''), fill: glow(0.98, 0.02, 0.7) },
      { path: circle(sunX, sunY, sunSize * 1.7), fill: glow(0.97, 0.06, 0.16) },
      { path: circle(sunX, sunY, sunSize), fill: glow(0.96, 0.06, 0.92) },
      { path: mountains(random, 55, 13), fill: tint(0.66, 0.07) },
      { path: mountains(random, 67, 8), fill: tint(0.54, 0.08) },
      { path: hills(random, 78), fill: tint(0.42, 0.08) },
      ...MOTIFS[type](random, tint),
      { path: hills(random, 92), fill: tint(0.2, 0.04) },
    ],
  };
}

function mountains(random: Random, level: number, height: number): string {
  const peaks = times(11, (step): Point => [
    step * 18 - 10 + random(-5, 5),
    level + (step % 2 ? -1 : 0.5) * random(1, height),
  ]);
  return polygon(...peaks, [WIDTH + 5, HEIGHT], [-5, HEIGHT]);
}

function hills(random: Random, level: number): string {
  const [phase, length] = [random(0, 7), random(16, 30)];
  const line = times(33, (step): Point => [step * 5, level + 3.5 * Math.sin(phase + (step * 5) / length)]);
  return polygon(...line, [WIDTH, HEIGHT], [0, HEIGHT]);
}
