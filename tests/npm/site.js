// Serves a folder, and visits it in Chromium.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { startBrowser } from '../browser/stage.js';
import { home } from './support.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

const browser = await startBrowser();
after(() => browser.close());

/** Serves a folder as plainly as can be: it does not even know the type of a `.wasm` file. */
export function serve(folder, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = join(folder, new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html'));
    const body = await readFile(path).catch(() => null);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...headers });
    response.end(body);
  });
  return listen(server);
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

/** Fails on any error in the page that `expected` does not match. */
export async function visit(site, run, expected) {
  const context = await browser.newContext();
  context.setDefaultTimeout(120_000);
  const faults = [];
  context.on('weberror', (event) => faults.push(event.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  try {
    const page = await context.newPage();
    await page.goto(site.url);
    return await run(page);
  } finally {
    await Promise.all([context.close(), site.close()]);
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  }
}

/** Runs the development server of either release of Vite. */
export async function serveWithVite(vite, project) {
  const http = createServer();
  const server = { middlewareMode: true, ws: { server: http }, fs: { allow: [home] } };
  const { middlewares, close } = await vite.createServer({ ...project, server });
  const site = await listen(http.on('request', middlewares));
  return { ...site, close: () => close().finally(site.close) };
}
