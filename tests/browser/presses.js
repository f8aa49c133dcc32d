// Double clicks, double taps and held keys.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, PHONE, SMALL_TOWER } from './player.js';

async function middleOf({ page }, selector) {
  const control = page.locator(selector).first();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** However long the page takes over the first click, the browser counts the second. */
async function secondClick(player, selector) {
  const { x, y } = await middleOf(player, selector);
  await player.page.mouse.move(x, y);
  await player.page.mouse.down({ clickCount: 2 });
  await player.page.mouse.up({ clickCount: 2 });
}

/**
 * Taps as a phone does that counts every tap as a first one. Each states its own time, which no load can stretch.
 * @returns {Promise<(point: {x: number, y: number}, afterMs: number) => Promise<void>>}
 */
async function finger({ page }) {
  await page.evaluate(() => Object.defineProperty(UIEvent.prototype, 'detail', { get: () => 1 }));
  const device = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (point, afterMs) => {
    timestamp += afterMs / 1000;
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
}

const clicksHeard = ({ page }) => page.evaluate(() => window.clicks);
const countClicks = ({ page }) =>
  page.evaluate(() => {
    window.clicks = 0;
    addEventListener('click', () => (window.clicks += 1), true);
  });

visit('a double click on “End the series” takes no help', {}, async (player) => {
  await player.open();
  await player.beginSeries('cup');
  await player.winShuffle('cup-1', 1);
  await player.press('End the series');
  await secondClick(player, '#review');
  await player.press('Reopen it');
  await player.press('Restart');
  await player.winShuffle('cup-1');
  await player.sees('#series-score', 'Won 1 of 1 so far.');
});

visit('a double click on “Solution”, “Close” or a marked move does one thing', {}, async (player) => {
  await player.open(CENTRAL);
  await player.press('Solution');
  await secondClick(player, '#steps li:nth-child(6) button');
  await player.sees('#solution-progress', '0 of 31');
  await player.page.dblclick('#close-solution');
  await player.sees('#message', /^Pick a peg/);

  await player.press('Mark moves');
  await player.page.click('.option');
  await player.sees('#left', '31 pegs left');
  await secondClick(player, '.option');
  await player.sees('#left', '31 pegs left');
});

visit('a double click picks a piece, throws a switch or opens a dialog once', {}, async (player) => {
  const { page } = player;
  await player.open(SMALL_TOWER);
  await page.dblclick('[data-tile="10"]');
  await player.sees('#message', 'Now pick a tile that matches it.');
  await page.dblclick('[data-t="light"]');
  assert.equal(await page.isChecked('#light-switch'), false);

  await player.open(CROSS);
  await player.press('Enter a position');
  await secondClick(player, '#draft-end');
  assert.ok(await page.$eval('#draft', (board) => board.contains(document.activeElement)));
  await page.dblclick('#draft [data-hole="a3"]');
  assert.equal(await page.locator('#draft .filled').count(), 7);
});

visit('quick clicks still undo twice, enter a double, go on with a chain and select a word', {}, async (player) => {
  const { page } = player;
  await player.open(`${CENTRAL}&moves=d2d4-f3d3`);
  await page.dblclick('#undo');
  await player.sees('#left', '32 pegs left');

  await player.open('#v=1&game=peg&rows=xxoxo');
  await player.pick('a1');
  await page.dblclick('#peg [data-hole="c1"]');
  await player.pick('e1');
  await player.sees('#victory', /You won!/);

  await player.openEditor(SMALL_TOWER);
  await page.getByRole('button', { name: '3', exact: true }).dblclick();
  assert.equal(await page.getAttribute('.slot', 'aria-label'), '3-3, column 1, row 1');
  await page.fill('#paste', 'word');
  await page.dblclick('#paste', { position: { x: 16, y: 16 } });
  assert.equal(await page.$eval('#paste', (field) => field.selectionEnd - field.selectionStart), 4);
});

visit('a double tap counts once, and a slow tap or one on the next hole counts', PHONE, async (player) => {
  const { page } = player;
  await player.open();
  await countClicks(player);
  const tap = await finger(player);
  const spot = await middleOf(player, '#series-begin');
  await tap(spot, 0);
  await player.sees('#caption', 'Game 1 of 10');
  // Wherever the layout puts it, the worst button is under the finger.
  await page.$eval('#solve', (it, y) => scrollBy(0, it.getBoundingClientRect().y + 10 - y), spot.y);
  const solve = { x: spot.x, y: await page.$eval('#solve', (it) => it.getBoundingClientRect().y + 10) };
  assert.equal(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest('button').id, spot), 'solve');
  await tap(solve, 200);
  assert.deepEqual([await clicksHeard(player), await page.isVisible('#solution')], [2, false]);
  await player.sees('#message', /^(Pick two|There is no win)/);
  await tap(solve, 1000);
  await player.sees('#solution-progress', '0 of 14');

  await player.open(CROSS);
  await page.dispatchEvent('#edit', 'click');
  const [one, other] = [
    await middleOf(player, '#draft [data-hole=a3]'),
    await middleOf(player, '#draft [data-hole=b3]'),
  ];
  const between = (one.x + other.x) / 2;
  await tap({ x: between - 8, y: one.y }, 1000);
  await tap({ x: between + 8, y: one.y }, 200);
  await player.page.locator('#draft .filled').nth(7).waitFor();
});

visit('a held Enter presses a button once, though the focus moves on', {}, async (player) => {
  const { page } = player;
  await player.open(CENTRAL);
  await page.focus('#solve');
  await page.keyboard.down('Enter');
  await player.sees('#solution-progress', '0 of 31');
  await page.keyboard.down('Enter');
  await player.sees('#playback', 'Play');
  await page.focus('#following');
  await page.keyboard.down('Enter');
  await player.sees('#solution-progress', '1 of 31');
});
