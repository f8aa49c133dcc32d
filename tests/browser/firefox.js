// One game of each kind in a second browser engine. Puppeteer drives it: Playwright needs a Firefox of its own making.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { server } from './harness.js';
import { PATIENCE_MS, eventually, stretchTimeLimits } from './player.js';
import { startFirefox } from './stage.js';

const sees = (page, selector, expected) =>
  eventually(async () =>
    assert.match(await page.$eval(selector, (it) => it.checkVisibility() && it.innerText), expected),
  );

async function followHints(page, count) {
  for (let move = 0; move < count; move += 1) {
    await page.click('#hint');
    await sees(page, '#message', /^Hint: /);
    const pieces = await page.$$eval('#table :is(.hinted, .from, .to)', (all) =>
      all
        .filter((piece) => piece.checkVisibility())
        .sort((one, other) => one.matches('.to') - other.matches('.to'))
        .map(({ dataset }) => (dataset.tile ? `[data-tile="${dataset.tile}"]` : `[data-hole="${dataset.hole}"]`)),
    );
    assert.equal(pieces.length, 2);
    for (const piece of pieces) await page.click(`#table ${piece}`);
  }
}

test('both games are won in Firefox, through a reload and a second tab', async (t) => {
  const browser = await startFirefox();
  t.after(() => browser.close());
  const faults = [];
  const newTab = async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => faults.push(error.message));
    await page.evaluateOnNewDocument(stretchTimeLimits);
    await page.goto(server.origin);
    await sees(page, '#left', /\d/);
    return page;
  };

  const first = await newTab();
  await followHints(first, 7);
  await first.reload();
  await sees(first, '#left', /^14 tiles/);
  await followHints(first, 7);
  await sees(first, '#victory', /You won!/);

  // Browsers differ in when a space presses the button that has the focus.
  await first.click('#edit');
  await first.keyboard.type('11 14\n22 36');
  await first.click('#editor-use');
  await sees(first, '#left', /^4 tiles/);

  await first.click('#tab-peg');
  await sees(first, '#caption', /^English · Classic$/);
  await first.select('#peg-puzzle', 'cross');
  await followHints(first, 4);
  const second = await newTab();
  await sees(second, '#left', /^2 pegs/);
  await followHints(second, 1);
  await sees(second, '#victory', /You won!/);
  await sees(first, '#left', /^1 peg left$/);
  assert.deepEqual(faults, []);
});
