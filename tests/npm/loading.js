// The package as Node and TypeScript find it.

import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { compile, createSolver, home, node, resolve } from './support.js';

const wasm = resolve('solitaire-solver/solver.wasm');
const shipped = (name) => readFileSync(join(dirname(resolve('solitaire-solver/package.json')), name), 'utf8');

test('the module has not grown past 560 KiB gzipped, and comes with the notices of its crates', () => {
  const { length } = gzipSync(readFileSync(wasm), { level: 9 });
  assert(length < 560 * 1024, `${length} bytes`);
  assert.match(shipped('THIRD-PARTY-NOTICES.txt'), /^serde_json /m);
});

test('the module can be given as a URL, as a path, as bytes or compiled', async () => {
  const bytes = readFileSync(wasm);
  const places = [pathToFileURL(wasm), pathToFileURL(wasm).href, wasm, relative('.', wasm)];
  for (const source of [...places, bytes, await WebAssembly.compile(bytes)]) {
    assert.equal((await createSolver({ wasm: source })).tower.deal({ seed: 1 }).solvable, true);
  }
});

test('a wrong module is refused with its place and what is wrong', async () => {
  const cut = join(home, 'cut.wasm');
  writeFileSync(cut, readFileSync(wasm).subarray(0, 1000));
  for (const [source, message] of [
    [pathToFileURL(join(home, 'gone.wasm')), /Cannot load .*gone\.wasm.*ENOENT/],
    ['C:\\gone.wasm', /ENOENT/],
    [resolve('solitaire-solver'), /index\.js .*not WebAssembly.*`wasm` must be/],
    [cut, /cut\.wasm .*the whole of solver\.wasm/],
    [`data:,${'a'.repeat(1000)}`, /from data:,a{39}… /],
    [{ default: wasm }, /`wasm` must be/],
  ]) {
    await assert.rejects(createSolver({ wasm: source }), message);
  }
});

test('the examples in the README and the docs run', async () => {
  for (const text of [shipped('README.md'), readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8')]) {
    const [, example] = text.match(/```js\n(.*?)```/s);
    assert.match(await node('--input-type=module', '--eval', example), /solvable/);
  }
});

test('the types take right calls and refuse wrong ones', async () => {
  copyFileSync(new URL('types.mts', import.meta.url), join(home, 'types.mts'));
  await compile('types.mts');
});

test('they also compile for ES2020, as a bundler resolves them', async () => {
  writeFileSync(join(home, 'older.ts'), "export * from 'solitaire-solver';");
  await compile('older.ts', '--target es2020 --lib es2020 --module esnext --moduleResolution bundler');
});
