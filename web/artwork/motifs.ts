// What stands in a pattern's landscape.
import {
  circle,
  HEIGHT,
  type Point,
  polygon,
  type Random,
  rectangle,
  type Shape,
  times,
  type Tint,
  WIDTH,
} from './drawing.ts';

export type Motif = (random: Random, tint: Tint) => Shape[];

const MIDDLE = WIDTH / 2;
export const LAMPLIGHT = 'oklch(0.92 0.13 90)';

export const castle: Motif = (random, tint) => {
  const towers = [-2, 2, -1, 1, 0].map((place) => {
    const width = random(8, 12) + (place === 0 ? 3 : 0);
    const top = 33 + Math.abs(place) * 12 + random(-6, 6);
    return { x: MIDDLE + place * random(11, 14), width, top, roof: random(9, 18) };
  });
  const walls = towers.map(({ x, width, top }) => rectangle(x - width / 2, top, width, HEIGHT));
  const roofs = towers.map(({ x, width, top, roof }) =>
    polygon([x - width / 2 - 2, top + 0.5], [x, top - roof], [x + width / 2 + 2, top + 0.5]),
  );
  const windows = towers.flatMap(({ x, top }) =>
    times(random(1, 3), (floor) => rectangle(x - 1, top + 5 + floor * 9, 2, 4)),
  );
  return [
    { path: walls.join('') + rectangle(MIDDLE - 27, 68, 54, HEIGHT), fill: tint(0.29, 0.05) },
    { path: roofs.join(''), fill: tint(0.22, 0.05) },
    { path: windows.join(''), fill: LAMPLIGHT },
  ];
};

export const forest: Motif = (random, tint) =>
  [0.38, 0.26].map((lightness, row) => ({
    fill: tint(lightness, 0.06),
    path: times(random(5, 9) - row * 2, () => {
      const [x, height] = [random(8, WIDTH - 8), random(22, 34) + row * random(8, 26)];
      const top = 84 + row * 8 - height;
      return times(4, (tier) => {
        const [reach, y] = [height * (0.1 + tier * 0.045), top + tier * height * 0.19];
        return polygon([x, y], [x + reach, y + height * 0.42], [x - reach, y + height * 0.42]);
      }).join('');
    }).join(''),
  }));

export const burst: Motif = (random, tint) => {
  const [y, points, turn] = [random(40, 48), Math.floor(random(4, 9)), random(0, 1)];
  const at = (share: number, radius: number): Point => [
    MIDDLE + radius * Math.sin(share * 2 * Math.PI),
    y - radius * Math.cos(share * 2 * Math.PI),
  ];
  const star = (outer: number, inner: number, offset: number): string =>
    polygon(...times(points * 2, (corner) => at((corner + offset) / points / 2, corner % 2 ? inner : outer)));
  const rays = times(14, (ray) => polygon([MIDDLE, y], at((ray + turn) / 14, 130), at((ray + turn + 0.4) / 14, 130)));
  return [
    { path: rays.join(''), fill: tint(0.97, 0.04, 0.14) },
    { path: circle(MIDDLE, y, 25), fill: tint(0.3, 0.08, 0.85) },
    { path: star(random(24, 32), 10, 1), fill: tint(0.74, 0.13) },
    { path: star(random(32, 40), random(6, 11), 0), fill: LAMPLIGHT },
    { path: circle(MIDDLE, y, random(2.5, 5)), fill: tint(0.35, 0.1) },
  ];
};

/** An animal's mask. Its facets are drawn for the right half, and mirrored into the shade. */
export const creature: Motif = (random, tint) => {
  const brow: Point = [0, random(26, 33)];
  const temple: Point = [random(16, 23), random(33, 40)];
  const cheek: Point = [random(22, 33), random(50, 62)];
  const chin: Point = [0, random(74, 84)];
  const jaw: Point = [random(5, 15), chin[1] - random(2, 7)];
  const crown: Point = [random(5, 10), brow[1] + 1];
  const earTip: Point = [random(12, 36), random(7, 24)];
  const [eyeX, eyeY, eyeSize] = [random(9, 13), random(46, 51), random(3, 5)];
  const noseY = chin[1] - random(9, 14);
  const coat = random(0.4, 0.56);

  const half = (side: number, ...points: Point[]): string =>
    polygon(...points.map(([x, y]): Point => [MIDDLE + side * x, y]));
  const facet = (lightness: number, chroma: number, ...points: Point[]): Shape[] =>
    [1, -1].map((side) => ({ path: half(side, ...points), fill: tint(lightness + side * 0.04, chroma) }));
  const eyes = (size: number): string => circle(MIDDLE - eyeX, eyeY, size) + circle(MIDDLE + eyeX, eyeY, size);

  return [
    ...facet(0.27, 0.06, [0, 55], [cheek[0] - 8, 60], [cheek[0] + 6, HEIGHT], [0, HEIGHT]),
    ...facet(coat - 0.12, 0.08, crown, earTip, [temple[0] + 2, temple[1] + 6]),
    ...facet(coat, 0.1, brow, crown, temple, cheek, jaw, chin),
    ...facet(0.86, 0.04, [3, eyeY + 7], cheek, jaw, chin, [0, noseY]),
    ...facet(coat + 0.13, 0.1, brow, crown, [3, eyeY + 7], [4, noseY], [0, noseY]),
    ...facet(0.2, 0.03, [0, noseY - 1], [4.5, noseY - 1], [0, noseY + 5]),
    { path: eyes(eyeSize + 1), fill: tint(0.2, 0.04) },
    { path: eyes(eyeSize), fill: LAMPLIGHT },
    { path: eyes(eyeSize * 0.5), fill: tint(0.17, 0.03) },
    ...facet(coat - 0.1, 0.09, [3, eyeY - random(0, 5)], [eyeX + 7, eyeY - random(3, 7)], [eyeX, eyeY - 9]),
  ];
};
