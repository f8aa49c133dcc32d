// Fills dist/ with the WebAssembly module, the JavaScript and its types. `npm run package` runs this.

import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { declarations } from './types.js';

const TARGET = 'wasm32-unknown-unknown';
// The module is optimised for size, and little is inlined but what the search marks.
const SMALLER = ['-inline-threshold=5', '-inlinehint-threshold=60', '-unswitch-threshold=0'];
// Optimising for size turns off unrolling and vector code, without which searches take three times as long.
const TIDY = 'instcombine<no-verify-fixpoint>,simplifycfg';
const UNROLL = 'loop-unroll<O3;no-runtime;no-partial;no-peeling>,sroa';
const VECTORISE = 'loop-mssa(licm),loop-vectorize,slp-vectorizer,vector-combine';
const FASTER = [UNROLL, TIDY, UNROLL, 'gvn', TIDY, VECTORISE, TIDY];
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
  const variables = {
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
    CARGO_PROFILE_RELEASE_OPT_LEVEL: 's',
    CARGO_PROFILE_RELEASE_STRIP: 'false',
  };
  const llvm = [...SMALLER, '-unroll-threshold=400'].map((flag) => `-Cllvm-args=${flag}`).join(' ');
  run('cargo', `${build} -- ${llvm} -Cpasses=${FASTER.join(',')} -Clink-arg=-O2`, variables);
  return join(target_directory, TARGET, 'release', 'solitaire_solver.wasm');
}

rmSync(join(here, 'dist'), { recursive: true, force: true });
writeFileSync(join(here, 'src/schemas.d.ts'), await declarations());
run(process.execPath, 'npm/node_modules/typescript/bin/tsc --project npm');
copyFileSync(join(here, 'src/schemas.d.ts'), join(here, 'dist/schemas.d.ts'));
copyFileSync(buildModule(), join(here, 'dist/solver.wasm'));
// In order of their names, the copies of a generic function lie together, where gzip finds what they share.
const shrink = '-O1 --reorder-functions-by-name --strip-debug --strip-producers';
run(process.execPath, `npm/node_modules/binaryen/bin/wasm-opt npm/dist/solver.wasm ${shrink} -o npm/dist/solver.wasm`);
