// The example page in Chromium, as it stands and bundled by Vite.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as vite from 'vite';
import { serve, serveWithVite, visit } from './site.js';
import { home } from './support.js';

const EXAMPLE = new URL('../../examples/offline', import.meta.url);

/** Plays the example to its win, having run `onceLoaded`. */
async function play(site, onceLoaded) {
  await visit(site, async (page) => {
    const status = page.getByRole('status');
    await status.filter({ hasNotText: 'Loading' }).waitFor();
    assert.match(await status.textContent(), /^Leave one peg on \d\d\.$/);
    await onceLoaded?.(page);
    const [ready, won] = [page.getByRole('button', { disabled: false }), status.filter({ hasText: 'Won.' })];
    // The jumps are not counted, since Vite may reload the page when it meets the package.
    while ((await ready.or(won).textContent()) === 'Play a hint') await ready.click();
    assert.match(await status.textContent(), /^Played \d\d to \d\d\. Won\.$/);
    assert(await page.getByRole('img').evaluate((image) => image.decode().then(() => image.naturalWidth > 0)));
  });
}

async function playOffline(site) {
  await play(site, async (page) => {
    site.close();
    await page.context().setOffline(true);
    assert.equal(await page.evaluate(() => navigator.onLine), false);
  });
}

/** A copy of the example that imports the package by its name. */
function viteProject() {
  const root = join(home, 'bundled');
  cpSync(EXAMPLE, root, { recursive: true });
  const worker = readFileSync(join(root, 'worker.js'), 'utf8');
  writeFileSync(join(root, 'worker.js'), worker.replace(/'\.\/node_modules\/.*'/, "'solitaire-solver'"));
  return { root, configFile: false, logLevel: 'warn', worker: { format: 'es' } };
}

cpSync(EXAMPLE, home, { recursive: true });

test('the example gets its hints from a worker, with the network off', async () => {
  await playOffline(await serve(home));
});

test('so it does when Vite has bundled it', async () => {
  await vite.build(viteProject());
  await playOffline(await serve(join(home, 'bundled/dist')));
});

test("it runs under Vite's development server", async () => {
  await play(await serveWithVite(vite, viteProject()));
});

test('a plain script can solve on the main thread', async () => {
  await visit(await serve(home), async (page) => {
    const status = await page.evaluate(async () => {
      const { createSolver } = await import('/node_modules/solitaire-solver/dist/index.js');
      const { tower } = await createSolver();
      return tower.solve(tower.deal({ solvable: true })).status;
    });
    assert.equal(status, 'solvable');
  });
});
