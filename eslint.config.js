import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder imports only from those after it. */
const LAYERS = ['cli', 'demo', 'server', 'matches', 'encounters', 'cards', 'users', 'db', 'common'];

const forbid = (files, regex, message) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  { ignores: ['dist', 'data', 'src/generated', '**/node_modules'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'always', { null: 'ignore' }] } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.check.json', 'playground/tsconfig.json'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  LAYERS.slice(1).map((layer, index) =>
    forbid(
      `src/${layer}/**`,
      `^(\\.\\./)+(${LAYERS.slice(0, index + 1).join('|')})/`,
      `Imports run one way: ${LAYERS.join(' → ')}.`,
    ),
  ),
  forbid('src/matches/rules/**', '^(?!\\./)', 'The match rules import nothing but each other.'),
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  { files: ['test/browser/**', 'test/support/browser.js'], languageOptions: { globals: globals.browser } },
);
