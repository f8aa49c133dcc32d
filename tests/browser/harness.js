// Gives each test a new visitor, and fails it on any console error or any request that leaves the server.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Player } from './player.js';
import { startBrowser, startServer } from './stage.js';

const browser = await startBrowser();
const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * `options` are those of a browser context, with two more: `flags` gives the test a server of its own, and
 * `failures` allows the line that Chromium itself logs for each request that fails.
 */
export function visit(name, options, run) {
  const { flags, failures, ...settings } = options;
  test(name, async (t) => {
    const host = flags ? await startServer(flags, '/healthz') : server;
    const context = await browser.newContext({
      baseURL: host.origin,
      viewport: { width: 1280, height: 800 },
      locale: 'en-GB',
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...settings,
    });
    t.after(() => Promise.all([context.close(), flags && host.stop()]));
    context.setDefaultTimeout(20_000);

    const faults = [];
    context.on('weberror', (event) => faults.push(event.error().stack));
    context.on('console', (message) => {
      const expected = failures && message.text().startsWith('Failed to load resource');
      if (['error', 'warning'].includes(message.type()) && !expected) faults.push(message.text());
    });
    context.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol !== 'data:' && url.origin !== host.origin) faults.push(`outside request: ${url}`);
    });
    try {
      await run(new Player(await context.newPage()), host);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}
