import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { gridGeometry } from './scripts/gridGeometry.js';
import { importCycles } from './scripts/importCycles.js';
import { importDirection } from './scripts/importDirection.js';

const SOURCE = ['src-*/**/*.{ts,svelte}'];

const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.es2023) && name !== 'TextDecoder',
);
const KEEP_PURE = 'src-shared runs anywhere and repeats exactly: take this as an argument.';

export default defineConfig(
  globalIgnores(['out/', 'out-*/', 'test-results/', 'playwright-report/', '.svelte-check/']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['*.ts', 'test/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
  {
    files: SOURCE,
    // The rules that need types are in .oxlintrc.json.
    extends: [ts.configs.strict],
    plugins: {
      local: {
        rules: {
          'import-direction': importDirection,
          'no-cycle': importCycles,
          'grid-geometry': gridGeometry,
        },
      },
    },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      // The compiler knows the globals better.
      'no-undef': 'off',
      // A union of strings serves instead.
      'no-restricted-syntax': ['error', 'TSEnumDeclaration'],
      'local/import-direction': 'error',
      'local/no-cycle': 'error',
      'local/grid-geometry': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  svelte.configs.recommended,
  {
    // Svelte's parser is slower, and is needed only for markup.
    files: ['**/*.svelte.ts'],
    languageOptions: { parser: ts.parser },
  },
  {
    files: ['**/*.svelte'],
    languageOptions: { parserOptions: { parser: ts.parser, extraFileExtensions: ['.svelte'] } },
  },
  {
    files: ['src-shared/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...HOST_GLOBALS, 'Date', 'globalThis'].map((name) => ({ name, message: KEEP_PURE })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: KEEP_PURE },
      ],
    },
  },
);
