// Minifying drops most licence comments, so the notices of all that a page bundles are gathered in one file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FONT_LICENCES = 'playground/font-licences';
const LICENCE_FILE = /^licen[cs]e/i;
const NOTICE_FILE = /^(notice|third-?party-?notices)/i;

/**
 * These are published without their licence. Each takes that of a package from the same repository.
 * @type {Record<string, string>}
 */
const SAME_REPOSITORY = {
  '@graphiql/plugin-doc-explorer': 'graphiql',
  '@graphiql/plugin-history': 'graphiql',
  '@wry/context': '@wry/caches',
  '@wry/trie': '@wry/caches',
  'react-compiler-runtime': 'react',
};

/**
 * Throws if a package or a font has no licence text.
 * @param {string[]} inputs The paths of the bundled files.
 * @param {string} css The bundled style sheets that name fonts which are no packages of their own.
 */
export function licencesOf(inputs, css, product = 'The playground') {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const fonts = new Set(
    [...css.matchAll(/@font-face\s*\{[^}]*?font-family:\s*["']?([^;}"']+)/g)].map(([, name]) => name),
  );
  return [
    `${product} contains these fonts and packages.`,
    ...[...fonts].sort().map(fontNotice),
    ...[...folders].sort().map((folder) => packageNotice(folder, product)),
  ].join(`\n\n${'='.repeat(80)}\n\n`);
}

function fontNotice(family = '') {
  const file = join(FONT_LICENCES, `${family.toLowerCase().replaceAll(' ', '-')}.txt`);
  if (!existsSync(file)) throw new Error(`The playground bundles the font ${family}. Put its licence in ${file}.`);
  return `The font ${family}\n\n${readFileSync(file, 'utf8').trim()}`;
}

/** @param {string} folder @param {string} product */
function packageNotice(folder, product) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const sibling = SAME_REPOSITORY[name];
  const licences = textsIn(sibling ? join('node_modules', sibling) : folder, LICENCE_FILE);
  if (licences.length === 0)
    throw new Error(`${product} bundles ${name}, which has no licence file. See scripts/licences.js.`);
  return [`${name} ${version} (${license})`, ...licences, ...textsIn(folder, NOTICE_FILE)].join('\n\n');
}

/** @param {string} folder @param {RegExp} fileName */
function textsIn(folder, fileName) {
  return readdirSync(folder)
    .filter((file) => fileName.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
}
