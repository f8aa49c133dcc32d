import shared from '../browser/eslint.config.js';

// The package runs in Node and in browsers, as the tests do.
const { languageOptions } = shared.find(({ files }) => files?.includes('tests/**'));

export default [{ ignores: ['npm/dist'] }, ...shared, { languageOptions }];
