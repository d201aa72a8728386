import js from '@eslint/js';

const readonly = (names) => Object.fromEntries(names.split(' ').map((name) => [name, 'readonly']));
const asText = "Users' text must stay text: build nodes with lib/dom.js.";

export default [
  { ignores: ['build/', 'build-*/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', 120],
      'no-eval': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property, message: asText })),
      ],
      'no-var': 'error',
      'prefer-const': 'error',
      quotes: ['error', 'single', { avoidEscape: true }],
      semi: 'error',
    },
  },
  // TypeScript knows the browser's names, and reports the unknown ones.
  { files: ['clients/web/**', 'tests/games/*/web/**'], rules: { 'no-undef': 'off' } },
  {
    files: ['tests/web/**', 'tests/games/*/*.test.js'],
    languageOptions: {
      globals: readonly(
        'Buffer URL TextEncoder clearTimeout console fetch process setTimeout ' +
          'DataTransfer File MutationObserver document getComputedStyle window',
      ),
    },
  },
];
