// The page as it is served, and the API reference beside it.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { visit } from './harness.js';
import { SMALL_TOWER } from './player.js';

const MARKUP = '<img src=x onerror=alert(1)><b>"&amp;';

visit('markup in a seed stays text, typed or in a link', {}, async (player) => {
  const { page } = player;
  await player.open();
  await page.fill('#tower-seed', MARKUP);
  await player.press('Deal');
  await player.sees('#seed', `Seed ${MARKUP}`);
  await page.reload();
  await player.sees('#seed', `Seed ${MARKUP}`);
  assert.equal(await page.locator('#seed *, main img').count(), 0);
});

visit('markup that the server quotes stays text', { failures: true }, async (player) => {
  await player.open();
  await player.press('Enter a position');
  await player.page.fill('#paste', '<b>1</b>');
  await player.press('Read the text');
  await player.sees('#editor-message', /<b>/);
  assert.equal(await player.page.locator('#editor-message b').count(), 0);
});

visit('the page has a strict policy, and preloads exactly the modules it uses', {}, async (player) => {
  const { page } = player;
  const policy = (await page.request.get('/')).headers()['content-security-policy'];
  assert.match(policy, /default-src '(self|none)'/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:/);

  await page.coverage.startJSCoverage();
  await player.open();
  const used = (await page.coverage.stopJSCoverage()).map(({ url }) => url).filter((url) => url.endsWith('.js'));
  const listed = await page.$$eval('[rel=modulepreload], script', (tags) => tags.map((tag) => tag.href ?? tag.src));
  assert.deepEqual(listed.sort(), used.sort());
});

visit('a script that fails to load is said to, and Reload keeps the link', { failures: true }, async (player) => {
  const { page } = player;
  for (const script of ['main.js', 'peg/board.js']) {
    await page.goto('about:blank');
    await page.route(`**/assets/${script}`, (route) => route.abort());
    await page.goto(`./${SMALL_TOWER}&moves=1011`);
    await player.sees('#not-loaded.failed', /The page has not loaded[^]*Страница не загрузилась/);
    await page.unrouteAll();
    await page.getByRole('link', { name: 'Reload' }).click();
    await player.sees('#left', '4 tiles left');
    await player.hasNo('#not-loaded');
  }

  // With no script at all, the notice comes after a wait.
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await page.$eval('#not-loaded', (notice) => notice.getAnimations().forEach((wait) => wait.finish()));
  await player.sees('#not-loaded', /Reload/);
});

visit('/docs renders every route', {}, async (player) => {
  await player.open();
  await player.page.getByRole('link', { name: 'API reference' }).click();
  for (const route of ['/tower/solve', '/tower/deal', '/peg/solve', '/peg/analyze', '/peg/boards']) {
    await player.page.locator(`.opblock [data-path="${route}"]`).waitFor();
  }
  assert.equal(await player.page.locator('.errors-wrapper').count(), 0);
});

visit('/docs sends its first example as it stands, and lists each kind of cause', {}, async ({ page }) => {
  await page.goto('docs');
  await page.locator('[data-path="/peg/solve"]').click();
  await page.locator('.try-out__btn').click();
  const [reply] = await Promise.all([page.waitForResponse('**/peg/solve'), page.locator('.execute').click()]);
  assert.equal((await reply.json()).moves.length, 31);
  await page.locator('.models').getByText('ErrorCause', { exact: true }).click();
  await page.locator('.models li').getByText('unknown_field', { exact: true }).waitFor();
});

/** Serves `origin` under /solitaire/, and notes each request for anything else. */
async function underPrefix(origin) {
  const prefix = '/solitaire/';
  const strays = [];
  const proxy = createServer((asked, answer) => {
    if (!asked.url.startsWith(prefix)) {
      strays.push(asked.url);
      answer.writeHead(404).end();
      return;
    }
    const { method, headers } = asked;
    const passed = request(`${origin}/${asked.url.slice(prefix.length)}`, { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const stop = () => proxy.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${proxy.address().port}`, prefix, strays, stop };
}

visit('the page and /docs work behind a proxy at a path prefix', { front: underPrefix }, async (player, proxy) => {
  const { page } = player;
  const base = proxy.origin + proxy.prefix;
  await player.open();
  await player.followHint();
  await player.press('Copy link');
  assert.ok((await player.clipboard()).startsWith(`${base}#v=1`));
  const notices = await page.getByRole('link', { name: 'Third-party licences' }).evaluate(({ href }) => href);
  assert.equal((await page.request.get(notices)).status(), 200);

  await page.goto('docs/');
  assert.equal(page.url(), `${base}docs`);
  for (const route of ['peg/boards', 'peg/solve']) {
    const block = page.locator(`.opblock:has([data-path="/${route}"])`);
    await block.locator('.opblock-summary-control').click();
    await block.getByRole('button', { name: 'Try it out' }).click();
    const answered = page.waitForResponse(`**/${route}`);
    await block.getByRole('button', { name: 'Execute' }).click();
    const response = await answered;
    assert.deepEqual([response.url(), response.status()], [base + route, 200]);
  }
  assert.deepEqual(proxy.strays, []);
});
