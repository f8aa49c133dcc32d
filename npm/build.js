// Fills dist/ with the WebAssembly module, the JavaScript and its types. `npm run package` runs this.

import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import openapiTypescript, { astToString } from 'openapi-typescript';

const TARGET = 'wasm32-unknown-unknown';
// The module is optimised for size, and little is inlined but what the search marks. docs/performance.md has the cost.
const SMALLER = [
  '-Cllvm-args=-inline-threshold=5',
  '-Cllvm-args=-inlinehint-threshold=60',
  '-Cllvm-args=-unswitch-threshold=0',
  '-Clink-arg=-O2',
  '-Clink-arg=--compress-relocations',
];
const here = fileURLToPath(new URL('.', import.meta.url));

/**
 * @param {string} program
 * @param {string} words Its arguments, separated by spaces.
 * @param {Record<string, string>} [variables]
 * @returns {string} What it prints.
 */
function run(program, words, variables) {
  const env = { ...process.env, ...variables };
  try {
    const stdio = /** @type {['ignore', 'pipe', 'inherit']} */ (['ignore', 'pipe', 'inherit']);
    return execFileSync(program, words.split(' '), { cwd: join(here, '..'), env, stdio, encoding: 'utf8' }).trim();
  } catch (error) {
    const { message, stdout } = /** @type {Error & { stdout?: string }} */ (error);
    return fail(`${stdout ?? ''}${message}`);
  }
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {string} The path of the module. */
function buildModule() {
  if (!existsSync(run('rustc', `--print target-libdir --target ${TARGET}`))) {
    fail(`Rust lacks the WebAssembly target. Add it with: rustup target add ${TARGET}`);
  }
  const { packages, target_directory } = JSON.parse(run('cargo', 'metadata --no-deps --format-version 1'));
  const { version } = JSON.parse(readFileSync(join(here, 'package.json'), 'utf8'));
  if (version !== packages[0].version) fail(`package.json has version ${version}, Cargo.toml ${packages[0].version}.`);

  // The paths in panic messages should not name the builder's home.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const flags = ['-Ctarget-feature=+simd128', `--remap-path-prefix=${cargoHome}=cargo`];
  const build = `rustc --locked --lib --crate-type cdylib --no-default-features --target ${TARGET} --release`;
  const variables = { CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'), CARGO_PROFILE_RELEASE_OPT_LEVEL: 's' };
  run('cargo', `${build} -- ${SMALLER.join(' ')}`, variables);
  return join(target_directory, TARGET, 'release', 'solitaire_solver.wasm');
}

/** Writes the types of openapi.yaml where tsc finds them. */
async function writeTypes() {
  const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false, silent: true };
  const all = astToString(await openapiTypescript(new URL('../openapi.yaml', import.meta.url), options));
  // OpenAPI gives a query no name.
  const queries = `
export type TowerDealRequest = NonNullable<operations["tower_deal"]["parameters"]["query"]>;
export type PegDealRequest = NonNullable<operations["peg_deal"]["parameters"]["query"]>;
`;
  writeFileSync(join(here, 'src/schemas.d.ts'), all + queries);
}

rmSync(join(here, 'dist'), { recursive: true, force: true });
await writeTypes();
run(process.execPath, 'npm/node_modules/typescript/bin/tsc --project npm');
copyFileSync(join(here, 'src/schemas.d.ts'), join(here, 'dist/schemas.d.ts'));
copyFileSync(buildModule(), join(here, 'dist/solver.wasm'));
