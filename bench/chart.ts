import type { Figure } from './compare.ts';
import { WORKLOADS } from './workloads.ts';

const [WIDTH, LEFT, RIGHT, ROW] = [720, 170, 80, 22];

/** A bar for each server and workload, as SVG. */
export function chart(figures: Figure[]): string {
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(...figures.map(({ cpu }) => cpu));
  const parts = ['<text x="16" y="26" font-weight="bold">Server CPU a request, in µs. Shorter is better.</text>'];
  let y = 32;
  for (const workload of WORKLOADS) {
    y += ROW / 2;
    parts.push(`<text x="16" y="${y + 14}" font-weight="bold">${workload}</text>`);
    for (const { name, cpu } of figures.filter((figure) => figure.workload === workload)) {
      const width = Math.round(cpu * scale);
      parts.push(
        `<text x="${LEFT - 8}" y="${y + 14}" text-anchor="end">${name}</text>`,
        `<rect x="${LEFT}" y="${y + 2}" width="${width}" height="${ROW - 6}" fill="${name === 'drawlist' ? '#0b7a5b' : '#a9b4bd'}"/>`,
        `<text x="${LEFT + width + 6}" y="${y + 14}">${Math.round(cpu).toLocaleString('en-US')}</text>`,
      );
      y += ROW;
    }
  }
  const frame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 16}" width="${WIDTH}" font-family="sans-serif" font-size="13" fill="#1f2328">`;
  return [frame, '<rect width="100%" height="100%" fill="#fff"/>', ...parts, '</svg>\n'].join('\n');
}
