import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default [{ ignores: ['**/schema.d.ts'] }, js.configs.recommended, ...typescript.configs.strict];
