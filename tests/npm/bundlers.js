// The package under each bundler and policy: it loads, or its error gives the setting with which it then does.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite8 from 'vite';
import * as vite7 from 'vite7';
import webpack from 'webpack';
import { serve, serveWithVite, visit } from './site.js';
import { home, node } from './support.js';

const DOCS = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
const IMPORT_WASM = "import wasm from 'solitaire-solver/solver.wasm'";

/** A new folder whose page runs `script`. Its main.js reports a verdict, or else why the package did not load. */
function project(script, type, defineWasm = 'const wasm = undefined') {
  const root = mkdtempSync(join(home, 'project-'));
  writeFileSync(
    join(root, 'index.html'),
    `<link rel="icon" href="index.html"><script type="${type}" src="${script}"></script>`,
  );
  writeFileSync(
    join(root, 'main.js'),
    `import { createSolver } from 'solitaire-solver';
    ${defineWasm};
    createSolver({ wasm })
      .then(({ tower }) => tower.solve({ rows: ['1-0 1-1'] }).status, (error) => error.message)
      .then((report) => (globalThis.document ? (document.title = report) : console.log(report)));`,
  );
  return root;
}

async function reportOf(site, expectedFault) {
  const read = async (page) => (await page.waitForFunction(() => document.title)).jsonValue();
  return visit(await site, read, expectedFault);
}

function assertAdvises(report, ...settings) {
  for (const setting of settings) {
    assert(report.includes(setting), report);
    assert(DOCS.includes(setting), `the docs lack ${setting}`);
  }
}

const viteProject = () => ({ root: project('main.js', 'module'), configFile: false, logLevel: 'warn' });

for (const vite of [vite7, vite8]) {
  test(`Vite ${vite.version} builds it with no setting`, async () => {
    const config = viteProject();
    await vite.build(config);
    assert.equal(await reportOf(serve(join(config.root, 'dist'))), 'solvable');
  });
}

test("Vite 8's development server needs no setting", async () => {
  assert.equal(await reportOf(serveWithVite(vite8, viteProject())), 'solvable');
});

test("Vite 7's must leave the package where it is", async () => {
  assertAdvises(await reportOf(serveWithVite(vite7, viteProject())), "optimizeDeps: { exclude: ['solitaire-solver'] }");
  const optimizeDeps = { exclude: ['solitaire-solver'] };
  assert.equal(await reportOf(serveWithVite(vite7, { ...viteProject(), optimizeDeps })), 'solvable');
});

for (const [platform, format, outfile] of [
  ['browser', 'iife', 'out.js'],
  ['browser', 'esm', 'out.js'],
  ['node', 'cjs', 'out.cjs'],
  ['node', 'esm', 'out.mjs'],
]) {
  test(`esbuild must embed the module, as ${format} for the ${platform}`, async () => {
    const type = format === 'esm' ? 'module' : '';
    async function run(root, settings) {
      await esbuild.build({
        absWorkingDir: root,
        entryPoints: ['main.js'],
        bundle: true,
        platform,
        format,
        outfile,
        ...settings,
      });
      return platform === 'node' ? (await node(join(root, outfile))).trim() : reportOf(serve(root), /404/);
    }
    assertAdvises(
      await run(project(outfile, type)),
      '--loader:.wasm=binary --target=es2022',
      IMPORT_WASM,
      'createSolver({ wasm })',
    );
    // With no target it decodes the bytes by `Uint8Array.fromBase64`, which only the newest engines have.
    assert.equal(
      await run(project(outfile, type, IMPORT_WASM), { loader: { '.wasm': 'binary' }, target: 'es2022' }),
      'solvable',
    );
  });
}

async function packed(target, defineWasm) {
  const root = project('dist/main.js', '', defineWasm);
  const output = { path: join(root, 'dist') };
  const stats = await promisify(webpack)({ context: root, entry: './main.js', mode: 'production', target, output });
  assert.deepEqual(stats.compilation.errors, []);
  return root;
}

test('webpack needs no setting, for the browser or for Node', async () => {
  assert.equal(await reportOf(serve(await packed('web'))), 'solvable');
  assert.equal(await node(join(await packed('node'), 'dist/main.js')), 'solvable\n');
});

test('a Content-Security-Policy must allow WebAssembly, however the module is given', async () => {
  const asBytes =
    "const wasm = await (await fetch(new URL('solitaire-solver/solver.wasm', import.meta.url))).arrayBuffer()";
  for (const defineWasm of [undefined, asBytes]) {
    const root = await packed('web', defineWasm);
    const under = (policy) => serve(root, { 'content-security-policy': policy });
    const refused = await reportOf(under("default-src 'self'"), /Content Security Policy/i);
    assertAdvises(refused, "'wasm-unsafe-eval'");
    assert.doesNotMatch(refused, /bundler/);
    assert.equal(await reportOf(under("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")), 'solvable');
  }
});
