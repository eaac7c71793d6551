import { circle, type Point, polygon, type Random, times, WIDTH } from './drawing.ts';
import { LAMPLIGHT, type Motif } from './motifs.ts';

const MIDDLE = WIDTH / 2;
const [TOP, WAIST, TIP, HALF_WIDTH] = [25, 57, 80, 19];

/** The ways in which heraldry divides a shield, measured from its middle line. */
// prettier-ignore
const DIVISIONS: Point[][] = [
  [[0, TOP - 5], [HALF_WIDTH, TOP], [HALF_WIDTH, WAIST], [12, 71], [0, TIP]],
  [[-HALF_WIDTH, WAIST], [0, 40], [HALF_WIDTH, WAIST], [12, 71], [0, TIP], [-12, 71]],
  [[-HALF_WIDTH, TOP], [0, TOP - 5], [HALF_WIDTH, TOP], [0, TIP]],
  [[-HALF_WIDTH, TOP], [0, TOP - 5], [0, TIP], [12, 71], [HALF_WIDTH, WAIST], [HALF_WIDTH, 48], [-HALF_WIDTH, 48]],
  [[-HALF_WIDTH, TOP], [0, TOP - 5], [HALF_WIDTH, TOP], [HALF_WIDTH, WAIST], [12, 71]],
];

/** A winged coat of arms, which suits any creature. */
export const crest: Motif = (random, tint) => {
  const [feathers, span, lift, fan] = [Math.floor(random(3, 7)), random(40, 58), random(0.35, 0.95), random(0.7, 1.2)];
  const wings = times(feathers, (feather) => {
    const [angle, length] = [lift - (fan * feather) / feathers, span * (1 - (0.3 * feather) / feathers)];
    const at = (share: number, turn: number): Point => [
      6 + length * share * Math.cos(angle + turn),
      54 - length * share * Math.sin(angle + turn),
    ];
    const outline = [at(0, 0), at(0.7, 0.15), at(1, 0.06), at(0.75, -0.15)];
    return {
      path: centred(outline) + centred(outline.map(([x, y]) => [-x, y])),
      fill: tint(0.93 - (0.3 * feather) / feathers, 0.05),
    };
  });
  return [
    ...wings.reverse(),
    { path: shield(3.5), fill: tint(0.22, 0.05) },
    { path: shield(1.8), fill: LAMPLIGHT },
    { path: shield(0), fill: tint(random(0.28, 0.36), 0.08) },
    { path: centred(DIVISIONS[Math.floor(random(0, DIVISIONS.length))] ?? []), fill: tint(random(0.5, 0.6), 0.13) },
    { path: charge(random), fill: LAMPLIGHT },
  ];
};

function centred(points: Point[]): string {
  return polygon(...points.map(([x, y]): Point => [MIDDLE + x, y]));
}

function shield(rim: number): string {
  const right: Point[] = [
    [HALF_WIDTH + rim, TOP - rim * 0.8],
    [HALF_WIDTH + rim, WAIST + rim * 0.3],
    [12 + rim * 0.8, 71 + rim * 0.7],
  ];
  return centred([
    [0, TOP - 5 - rim],
    ...right,
    [0, TIP + rim * 1.2],
    ...right.toReversed().map(([x, y]): Point => [-x, y]),
  ]);
}

/** What the shield bears: roundels, a crown, a crescent or a star. */
function charge(random: Random): string {
  const choice = random(0, 5);
  if (choice < 1) return circle(MIDDLE - 8, 39, 4.5) + circle(MIDDLE + 8, 39, 4.5) + circle(MIDDLE, 57, 4.5);
  if (choice < 2)
    return centred([
      [-9, 55],
      [-12, 39],
      [-5, 46],
      [0, 35],
      [5, 46],
      [12, 39],
      [9, 55],
    ]);
  if (choice < 3) return `M${MIDDLE + 4} 36a12 12 0 1 0 7 17a10 10 0 0 1-7-17Z`;
  const corners = 2 * Math.floor(random(3, 9));
  return centred(
    times(corners, (corner): Point => {
      const [radius, angle] = [corner % 2 ? 5.5 : 13, (2 * Math.PI * corner) / corners];
      return [radius * Math.sin(angle), 48 - radius * Math.cos(angle)];
    }),
  );
}
