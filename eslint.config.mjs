import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { boundaries } from './tools/lint-boundaries.mjs';
import { reasons } from './tools/lint-reasons.mjs';

const TESTS = ['**/*.spec.{ts,tsx}', 'apps/api/test/**', 'apps/e2e/**', 'apps/cypress/**'];

export default defineConfig(
  globalIgnores(['dist', '.nx', '.data', '.cache', 'test-results', 'libs/api-client/src/generated']),
  js.configs.recommended,
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: ['apps/api/**', 'apps/e2e/**', 'apps/cypress/**'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'apps/api/**', 'libs/ui/src/layout/stored-html.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
          'AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]',
          'CallExpression[callee.property.name="insertAdjacentHTML"]',
        ].map((selector) => ({ selector, message: 'Only StoredHtml turns text into markup.' })),
      ],
    },
  },
  {
    files: ['apps/api/src/**/*.ts'],
    ignores: [...TESTS, 'apps/api/src/platform/clock/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[callee.property.name=/^(where|orWhere)$/]',
          message: 'Use andWhere: this would drop the company scope.',
        },
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'Take the time from Clock.' },
        {
          selector: 'CallExpression[callee.object.name="Date"][callee.property.name="now"]',
          message: 'Take the time from Clock.',
        },
        {
          selector: 'TemplateElement[value.raw=/\\b(now\\(\\)|current_date|current_timestamp)/i]',
          message: "Pass Clock's time to SQL.",
        },
      ],
    },
  },
  boundaries,
  reasons,
);
