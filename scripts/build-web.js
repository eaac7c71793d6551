// Bundles web/ into dist/web: the page, and under assets/ the files with a hash of their content in their names.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';

const OUT = 'dist/web';
const ASSETS = join(OUT, 'assets');
const COMPRESSED_ALREADY = /\.woff2$/;

const { metafile, outputFiles } = await build({
  entryPoints: ['web/main.tsx'],
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: ['es2022', 'chrome120', 'firefox121', 'safari17.5'],
  conditions: ['production', 'module'],
  outdir: ASSETS,
  entryNames: '[name]-[hash]',
  loader: { '.woff2': 'file' },
  logLevel: 'error',
  metafile: true,
  write: false,
});

const [script, entry] =
  Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === 'web/main.tsx') ?? [];
if (!script || !entry?.cssBundle) throw new Error('The bundle has no script or no style sheet for web/main.tsx.');
const style = basename(entry.cssBundle);

/**
 * The entry's style sheet holds every screen's rules, so the screens' own sheets are left out.
 * @type {Map<string, Uint8Array | string>}
 */
const assets = new Map(
  outputFiles
    .filter(({ path }) => extname(path) !== '.css' || basename(path) === style)
    .map(({ path, contents }) => [basename(path), contents]),
);

/** @param {string} name @param {string} text */
function addAsset(name, text) {
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 8);
  const file = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  assets.set(file, text);
  return file;
}

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
/** @type {Record<string, string>} */
const files = {
  script: basename(script),
  style,
  icon: addAsset('icon.svg', readFileSync('web/icon.svg', 'utf8')),
  licences: addAsset('licences.txt', licencesOf(bundled, '', 'The web app')),
};
const preloads = entry.imports
  .filter(({ kind }) => kind === 'import-statement')
  .map(({ path }) => `<link rel="modulepreload" href="assets/${basename(path)}" />`);

rmSync(OUT, { recursive: true, force: true });
mkdirSync(ASSETS, { recursive: true });
await Promise.all(
  [...assets].map(async ([name, contents]) => {
    const path = join(ASSETS, name);
    writeFileSync(path, contents);
    if (COMPRESSED_ALREADY.test(name)) return;
    writeFileSync(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
    writeFileSync(`${path}.br`, await promisify(brotliCompress)(contents));
  }),
);
writeFileSync(
  join(OUT, 'index.html'),
  readFileSync('web/index.html', 'utf8')
    .replace(/\{(\w+)\}/g, (_, name) => `assets/${files[name]}`)
    .replace('<!-- preloads -->', preloads.join('\n    ')),
);
