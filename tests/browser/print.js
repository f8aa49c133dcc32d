// Printing a solution's picture, and the table itself.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, SMALL_TOWER, eventually } from './player.js';

/** In CSS pixels: A4's width and Letter's height, inside the margins. */
const SHEET = { width: 703, height: 965 };

async function print(player) {
  await player.page.evaluate(() => Object.assign(window, { printed: false, print: () => (window.printed = true) }));
  await player.press('Solution');
  await player.press('Print');
  await eventually(async () => assert.ok(await player.page.evaluate(() => window.printed)));
}

/** Each image on paper: its size, its smallest label in points, and the labels that are wholly inside it. */
async function printedPanels({ page }) {
  await page.emulateMedia({ media: 'print' });
  const panels = await page.$$eval('#printout img', (images) =>
    images.map((image) => {
      const text = decodeURIComponent(image.src.replace(/^[^,]*,/, ''));
      const svg = document.body.appendChild(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement);
      svg.style.display = 'block';
      const [frame, labels] = [svg.getBoundingClientRect(), [...svg.querySelectorAll('text')]];
      const { width, height } = image.getBoundingClientRect();
      const least = Math.min(...labels.map((label) => parseFloat(getComputedStyle(label).fontSize)));
      const inside = labels.filter((label) => {
        const { left, right, top, bottom } = label.getBoundingClientRect();
        return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
      });
      const points = ((least * width) / svg.viewBox.baseVal.width) * 0.75;
      svg.remove();
      return { width, height, points, labels: inside.map((label) => label.textContent), all: labels.length };
    }),
  );
  await page.emulateMedia({ media: 'screen' });
  return panels;
}

const fits = ({ width, height, points }) => width <= SHEET.width && height <= SHEET.height && points >= 6;

for (const [game, link, caption, title] of [
  ['peg', CROSS, /^1\. 54-5[26]$/, 'English · Cross · Solution · 2031-03-04'],
  ['Tower', `${SMALL_TOWER}&seed=club`, /^1\. 1-0 1-1$/, 'Tower · Solution · Seed club'],
]) {
  visit(`a ${game} solution is printed as its picture alone, with its seed or the date`, {}, async (player) => {
    const { page } = player;
    await page.clock.setFixedTime('2031-03-04T12:00:00Z');
    await player.open(link);
    await print(player);
    assert.match((await printedPanels(player))[0].labels[0], caption);
    assert.equal(await page.textContent('#printout h1'), title);
    const shown = () => Promise.all(['#printout', 'main'].map((selector) => page.isVisible(selector)));
    assert.deepEqual(await shown(), [false, true]);
    await page.emulateMedia({ media: 'print' });
    assert.deepEqual(await shown(), [true, false]);
    await page.keyboard.press('Shift');
    assert.deepEqual(await shown(), [false, true]);
  });
}

visit('large boards and a whole Tower print every panel whole, with labels of 6 pt or more', {}, async (player) => {
  for (const board of [null, 'Wiegleb', 'Square 9×9', 'Triangle of 55']) {
    await player.open(board ? CENTRAL : '');
    if (board) await player.choose('Board', board);
    await print(player);
    const panels = await printedPanels(player);
    assert.ok(panels.length >= 14);
    panels.forEach((panel, index) => {
      assert.ok(fits(panel) && panel.labels.length === panel.all, `${board}: ${JSON.stringify(panel)}`);
      assert.ok(panel.labels[0].startsWith(`${index + 1}. `));
    });
    if (board !== 'Wiegleb') continue;
    const sheets = (await player.page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;
    assert.ok(sheets > 1 && sheets <= Math.ceil(panels.length / 9), `${panels.length} panels on ${sheets} sheets`);
  }
});

visit('a board wider than a sheet is printed in parts that have every hole', {}, async (player) => {
  await player.open(`#v=1&game=peg&rows=${'o'.repeat(57)}xxo`);
  await print(player);
  const parts = await printedPanels(player);
  assert.ok(parts.every(fits));
  assert.equal(new Set(parts.flatMap(({ labels }) => labels.filter((label) => /^1,\d+$/.test(label)))).size, 60);
});

visit('the browser’s own Print keeps pips and pegs, and names the seed', {}, async (player) => {
  for (const [link, piece] of [
    [SMALL_TOWER, '#tower .pip'],
    [CROSS, '#peg .marble'],
  ]) {
    await player.open(`${link}&seed=club`);
    await player.page.emulateMedia({ media: 'print' });
    await player.sees('#seed', 'Seed club');
    assert.equal(await player.page.$eval(piece, (it) => getComputedStyle(it).printColorAdjust), 'exact');
    assert.equal(await player.page.$eval('#seed', (it) => getComputedStyle(it).color), 'rgb(0, 0, 0)');
  }
});
