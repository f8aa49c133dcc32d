// The example page in Chromium, as it stands and bundled by Vite.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';
import { createServer as createVite, build } from 'vite';
import { startBrowser } from '../browser/stage.js';
import { home } from './support.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };
const EXAMPLE = new URL('../../examples/offline', import.meta.url);

const browser = await startBrowser();
after(() => browser.close());

/** Serves a folder as plainly as can be: it does not even know the type of a `.wasm` file. */
function serve(folder) {
  const server = createServer(async (request, response) => {
    const path = join(folder, new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html'));
    const body = await readFile(path).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(body);
  });
  return listen(server);
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

async function visit(site, run) {
  const context = await browser.newContext();
  context.setDefaultTimeout(120_000);
  const faults = [];
  context.on('weberror', (event) => faults.push(event.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  try {
    const page = await context.newPage();
    await page.goto(site.url);
    await run(page);
  } finally {
    await Promise.all([context.close(), site.close()]);
    assert.deepEqual(faults, []);
  }
}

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
  await build(viteProject());
  await playOffline(await serve(join(home, 'bundled/dist')));
});

test("it runs under Vite's development server", async () => {
  const http = createServer();
  const server = { middlewareMode: true, ws: { server: http }, fs: { allow: [home] } };
  const vite = await createVite({ ...viteProject(), server });
  const site = await listen(http.on('request', vite.middlewares));
  await play({ ...site, close: () => vite.close().finally(site.close) });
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
