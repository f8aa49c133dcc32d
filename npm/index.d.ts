export * from './dist/index.js';
export type * from './dist/schemas.js';
export type { Input, Query } from './dist/input.js';
