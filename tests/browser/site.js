// The page as it is served, and the API reference beside it.

import assert from 'node:assert/strict';
import { visit } from './harness.js';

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

visit('/docs renders every route', {}, async (player) => {
  await player.open();
  await player.page.getByRole('link', { name: 'API reference' }).click();
  for (const route of ['/tower/solve', '/tower/deal', '/peg/solve', '/peg/analyze', '/peg/boards']) {
    await player.page.locator(`.opblock [data-path="${route}"]`).waitFor();
  }
  assert.equal(await player.page.locator('.errors-wrapper').count(), 0);
});
