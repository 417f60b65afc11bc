import js from '@eslint/js';
import globals from 'globals';

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  { files: ['src/vscode/*.js'], languageOptions: { globals: globals.node, sourceType: 'commonjs' } },
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'max-lines': ['error', 450],
      'max-lines-per-function': ['error', 70],
      'no-eval': 'error',
      'no-restricted-properties': [
        'error',
        ...MARKUP.map((property) => ({ property, message: 'Board text stays text: build elements with dom.js.' })),
      ],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
