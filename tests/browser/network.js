// Slow, busy and absent servers, and searches that decide nothing.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, SMALL_TOWER, eventually } from './player.js';

/**
 * Holds back the next answer on a route until `release`. It then arrives even if the page has aborted the request,
 * as one that was already on its way would.
 */
async function holdNext({ page }, route) {
  await page.evaluate((held) => {
    const realFetch = window.fetch;
    window.held = undefined;
    window.fetch = async (url, init) => {
      if (!url.startsWith(held)) return realFetch(url, init);
      window.fetch = realFetch;
      const answer = await (await realFetch(url, { ...init, signal: null })).json();
      await new Promise((release) => (window.held = { release, signal: init.signal }));
      return { ok: true, status: 200, json: async () => answer };
    };
  }, route);
  return {
    arrived: () => eventually(async () => assert.ok(await page.evaluate(() => Boolean(window.held)))),
    /** Lets the answer through, and gives whether the page had aborted its request. */
    release: () =>
      page.evaluate(async () => {
        window.held.release();
        await new Promise((handled) => setTimeout(handled));
        return window.held.signal.aborted;
      }),
  };
}

visit('a late verdict does not light up a newer position', {}, async (player) => {
  await player.open(CROSS);
  await player.sees('#light', 'Still winnable');
  const late = await holdNext(player, 'tower/solve');
  await player.open(SMALL_TOWER);
  await late.arrived();
  await player.sees('#light', 'Checking…');
  await player.pick('10', '21');
  await player.sees('#light', 'No win');
  assert.equal(await late.release(), true);
  assert.equal(await player.page.innerText('#light'), 'No win');
});

visit('a late deal, solution or set of marks does not overwrite a newer position', {}, async (player) => {
  const { page } = player;
  await player.open(SMALL_TOWER);
  await page.getByRole('switch').uncheck();
  for (const [button, route] of [
    ['Deal', 'tower/deal'],
    ['Solution', 'tower/solve'],
    ['Mark moves', 'tower/analyze'],
  ]) {
    await player.open(SMALL_TOWER);
    await page.reload();
    const late = await holdNext(player, route);
    await player.press(button);
    await late.arrived();
    await player.pick('10', '11');
    assert.equal(await late.release(), true, button);
    assert.deepEqual(await player.tiles(), ['00', '21', '02', '22']);
    assert.equal(await page.isVisible('#solution'), false);
    assert.doesNotMatch(await page.textContent('#options'), /1-0/);
  }
});

visit('a late reading of pasted text does not overwrite later edits', {}, async (player) => {
  await player.open(SMALL_TOWER);
  await player.press('Enter a position');
  await player.press('Copy the current game');
  const late = await holdNext(player, 'tower/verify');
  await player.page.fill('#paste', '6-6 6-5');
  await player.press('Read the text');
  await late.arrived();
  await player.press('Turn over');
  assert.equal(await late.release(), true);
  await player.press('Play this position');
  assert.deepEqual(await player.tiles(), ['01', '00', '21', '11', '02', '22']);
});

visit(
  'a busy server is said to be busy, in both languages, and can be tried again',
  { failures: true },
  async (player) => {
    const { page } = player;
    const json = { title: 'Busy', status: 503, code: 'busy', detail: 'The queue is full.' };
    await page.route('**/tower/solve', (route) =>
      route.fulfill({ status: 503, headers: { 'Retry-After': '2' }, json }),
    );
    await player.open(SMALL_TOWER);
    await player.sees('#trouble-text', 'The server is busy. Try again in 2 seconds.');
    await player.sees('#light', 'No answer');
    await page.click('#language');
    await player.sees('#trouble-text', 'Сервер занят. Повторите через 2 секунды.');
    assert.equal(player.requests.length, 1);
    await page.unrouteAll();
    await player.press('Повторить');
    await player.sees('#light', 'Можно выиграть');
    assert.equal(await page.isVisible('#trouble'), false);
  },
);

visit(
  'a server that has gone is said to be unreachable, and play goes on',
  { flags: [], failures: true },
  async (player, server) => {
    await player.open(SMALL_TOWER);
    await player.sees('#light', 'Still winnable');
    await server.stop();
    await player.press('Deal');
    await player.sees('#trouble-text', /^The server cannot be reached/);
    await player.pick('10', '11', '00', '02', '21', '22');
    await player.sees('#victory', /You won!/);
  },
);

visit('a proxy’s error page before the first deal is said plainly too', { failures: true }, async (player) => {
  const { page } = player;
  await page.route('**/tower/deal*', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }));
  await page.goto('/');
  await player.sees('#trouble-text', /^The server cannot be reached/);
  await page.unrouteAll();
  await player.press('Try again');
  await player.sees('#left', '28 tiles left');
});

visit(
  'a server that allows less time than the page asks for still gives hints',
  { flags: ['--max-time-limit-ms', '900'], failures: true, realLimits: true },
  async (player) => {
    await player.open(SMALL_TOWER);
    await player.press('Hint');
    await player.sees('#message', 'Hint: 1-0 + 1-1');
  },
);

visit('an undecided search never looks like advice', { realLimits: true }, async (player) => {
  const { page } = player;
  const starve = (route) => route.continue({ postData: { ...route.request().postDataJSON(), node_limit: 1 } });
  await page.route('**/peg/{solve,analyze,review}', starve);
  await player.open('#v=1&game=peg&lattice=triangular&rows=o-xx-xxx-xxxx-xxxxx-xxxxxx&moves=a3a1');
  await player.sees('#light', 'Not known');
  await player.sees('#reason', /may be winnable, or it may not/);
  await player.press('Hint');
  await player.sees('#message', /no advice/);
  await player.press('Review my moves');
  await player.sees('#message', /though there may be one/);
  await player.press('Mark moves');
  await player.sees('#options', /^(\d+ → \d+\s+not known\s*)+$/);
  assert.equal(await page.locator('.hole.from, .arrow, .badge:not(.unknown)').count(), 0);
  assert.ok(player.requests.every(({ body }) => !body || body.time_limit_ms <= 3000));

  await page.unrouteAll();
  await player.press('Search longer');
  await player.sees('#light', 'Still winnable');
});

visit('a kind of proof that the page has never heard of still gets a sentence', {}, async (player) => {
  const json = { status: 'unsolvable', reason: { kind: 'constructor', detail: 'A new kind of proof.' } };
  await player.page.route('**/peg/solve', (route) => route.fulfill({ json }));
  await player.open(CENTRAL);
  await player.sees('#reason', 'The solver has proved that no line of play wins from here.');
});
