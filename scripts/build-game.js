// Builds the sample game into dist/game: its page, its gameserver as a program, and the module that the demo loads.
import { build } from 'esbuild';
import { bundleSite } from './bundle-site.js';

await bundleSite({ folder: 'examples/game/page', out: 'dist/game/page', product: 'The sample game' });
await build({
  entryPoints: { server: 'examples/game/server/main.ts', demo: 'examples/game/demo.ts' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  outdir: 'dist/game',
  logLevel: 'error',
});
