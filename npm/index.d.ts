export * from './dist/index.js';
export type * from './dist/schemas.js';
