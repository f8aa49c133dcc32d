import js from '@eslint/js';
import globals from 'globals';

// Paths start at the top of the repository, where `npm run eslint` runs.
export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-nested-ternary': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Text must stay text: build elements with ui/dom.js.',
        })),
      ],
    },
  },
  { files: ['web/**', 'src/**'], languageOptions: { globals: globals.browser } },
  // The tests run in Node, and hand functions to the browser.
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
