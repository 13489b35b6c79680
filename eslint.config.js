import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { gridGeometry } from './scripts/gridGeometry.js';
import { importCycles } from './scripts/importCycles.js';
import { importDirection } from './scripts/importDirection.js';
import { ROOT } from './scripts/paths.js';

const SOURCE = ['src-*/**/*.{ts,svelte}'];

const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.es2023) && name !== 'TextDecoder',
);
const KEEP_PURE = 'src-shared runs anywhere and repeats exactly: take this as an argument.';

export default defineConfig(
  globalIgnores(['out/', 'out-*/', 'test-results/', 'playwright-report/']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['*.ts', 'test/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
  {
    files: SOURCE,
    extends: [ts.configs.strictTypeChecked],
    plugins: {
      local: {
        rules: {
          'import-direction': importDirection,
          'no-cycle': importCycles,
          'grid-geometry': gridGeometry,
        },
      },
    },
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: ROOT } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      // The compiler knows the globals better.
      'no-undef': 'off',
      // A union of strings serves instead, which spares the slowest of the rules about enums.
      'no-restricted-syntax': ['error', 'TSEnumDeclaration'],
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      'local/import-direction': 'error',
      'local/no-cycle': 'error',
      'local/grid-geometry': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // `return refuse(failure)` is how a command ends early.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  svelte.configs.recommended,
  {
    // Svelte's parser adds text to a file, which would have all types worked out again for each.
    files: ['**/*.svelte.ts'],
    languageOptions: { parser: ts.parser },
  },
  {
    // ESLint cannot see the types that one component takes from another; svelte-check can.
    files: ['**/*.svelte'],
    extends: [ts.configs.disableTypeChecked],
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
