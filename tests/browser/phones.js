// Small screens, upright and on their side.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { visit } from './harness.js';
import { CENTRAL, CROSS, LOST, PHONE, SMALL_TOWER, eventually } from './player.js';

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** Whatever sticks out of the screen's sides, out of its card, or out of its own button. */
function overflowing({ page }) {
  return page.evaluate(() => {
    const outside = (inner, { left, right }) =>
      inner.width > 0 && (inner.left < left - 0.5 || inner.right > right + 0.5);
    const contents = document.createRange();
    return [...document.querySelectorAll('button, input, select, textarea, p, h2, dialog')]
      .filter((element) => element.checkVisibility() && !element.matches('.unseen'))
      .filter((element) => {
        const box = element.getBoundingClientRect();
        contents.selectNodeContents(element);
        return (
          outside(box, { left: 0, right: document.documentElement.clientWidth }) ||
          outside(box, (element.closest('.card, .table, dialog') ?? element).getBoundingClientRect()) ||
          (element.matches('.button, .option, .step, .entry, .tabs button') &&
            outside(contents.getBoundingClientRect(), box))
        );
      })
      .map((element) => element.id || element.innerText);
  });
}

/** The pieces and main buttons that are cut by the screen's edge, or lie under something else. */
function outOfSight({ page }, selector = '#table :is(.tile:not(.gone), .hole), #dock button, #trouble') {
  return page.$$eval(selector, (all) =>
    all
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return top < -0.5 || bottom > innerHeight + 0.5 || !element.contains(onTop);
      })
      .map((element) => element.id || element.ariaLabel),
  );
}

const allInSight = (player) => eventually(async () => assert.deepEqual(await outOfSight(player), []));

async function violations({ page }) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run());
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [640, 360],
]) {
  for (const [locale, colorScheme] of [
    ['en', 'light'],
    ['ru', 'dark'],
  ]) {
    const options = { ...phone(width, height), locale, colorScheme, failures: true };
    visit(
      `at ${width}x${height} in ${locale}, the board and its buttons fit, and all passes axe`,
      options,
      async (player) => {
        const { page } = player;
        const isSound = async () => assert.deepEqual([await overflowing(player), await violations(player)], [[], []]);
        for (const fragment of ['', CROSS]) {
          await player.open(fragment);
          await allInSight(player);
          assert.deepEqual(await overflowing(player), []);
          if (!fragment) {
            await player.tap('#series-begin');
            await player.sees('#caption', /10/);
            await player.tap('#series-next');
            await player.sees('#caption', /2/);
            assert.deepEqual(await overflowing(player), []);
            await player.tap('#today');
            await player.sees('#seed', /\d{4}-\d\d-\d\d/);
          }

          await page.locator('#edit').scrollIntoViewIfNeeded();
          await page.route('**/analyze', (route) => route.abort());
          await player.tap('#marks');
          await player.sees('#trouble-text', /\S/);
          await allInSight(player);
          assert.deepEqual(await overflowing(player), []);
          await page.unrouteAll();
          await player.tap('#retry');
          await player.sees('#options', /\d/);
          await allInSight(player);

          await player.tap('#solve');
          await player.sees('#steps', /\d/);
          await allInSight(player);
          await isSound();
          for (const dialog of ['#edit', '#show-rules']) {
            await player.tap(dialog);
            await isSound();
            await page.keyboard.press('Escape');
          }
        }
        for (const fragment of [LOST.tower, LOST.pagoda, LOST.entered]) {
          await player.open(fragment);
          await player.tap('#next-step');
          await player.sees('#detail', /\S/);
          await allInSight(player);
          await isSound();
        }
      },
    );
  }
}

visit(
  'a failed deal is told in sight, though its button is a screen below',
  { ...phone(360, 640), failures: true },
  async (player) => {
    await player.open();
    await player.page.route('**/tower/deal*', (route) => route.abort());
    await player.press('Deal');
    await player.sees('#trouble-text', /cannot be reached/);
    await allInSight(player);
  },
);

/** The names of the holes that the hint's arrow passes through. */
function crossedNames({ page }) {
  return page.evaluate(() => {
    const path = document.querySelector('#peg .arrow .edge');
    const matrix = path.getScreenCTM();
    const reach = (parseFloat(getComputedStyle(path).strokeWidth) * matrix.a) / 2;
    const points = Array.from({ length: 101 }, (_, step) =>
      path.getPointAtLength((path.getTotalLength() * step) / 100).matrixTransform(matrix),
    );
    const crossed = ({ left, right, top, bottom }) =>
      points.some(({ x, y }) => Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) < reach);
    const names = [...document.querySelectorAll('#peg .name')];
    return names.filter((name) => crossed(name.getBoundingClientRect())).map((name) => name.textContent);
  });
}

visit('hole labels can be read, and the hint covers none', phone(360, 640), async (player) => {
  const { page } = player;
  await player.open(CROSS);
  for (const board of ['English', 'Triangle of 36', 'Square 9×9']) {
    await player.choose('Board', board);
    await player.press('Solution');
    await player.sees('#message', /^Next/);
    assert.ok((await page.$eval('#peg .name', (name) => parseFloat(getComputedStyle(name).fontSize))) >= 12);
    for (let step = 0; step < 12; step += 1) {
      assert.deepEqual(await crossedNames(player), [], `${board}: ${await page.innerText('#message')}`);
      await page.dispatchEvent('#following', 'click');
    }
  }
  for (const end of ['b2', 'e5']) {
    await player.open(
      `#v=1&game=peg&lattice=diagonal&rows=ooooooo-ooooooo-ooxoooo-oooxooo-ooooooo-ooooooo-ooooooo&end=${end}`,
    );
    await player.press('Hint');
    await player.sees('#message', /^Hint/);
    assert.deepEqual(await crossedNames(player), []);
  }
});

visit('a newcomer gets an easy deal, and the rules in one tap', phone(360, 640), async (player) => {
  await player.open();
  await player.sees('#caption', 'Tower · Easy');
  await player.press('How to play');
  await player.sees('#rules', /Take away two open tiles/);
  await player.press('Close');
  await player.press('Pegs');
  await player.press('How to play');
  await player.sees('#rules', /^How to play\s+A peg jumps/);
});

visit('the marks have a legend beside the board', phone(360, 640), async (player) => {
  await player.open(SMALL_TOWER);
  await player.press('Mark moves');
  await player.sees('#legend li:has(.mixed)', 'depends on the pair');
  await player.press('Mark moves');
  await player.hasNo('#legend');
});

visit('the legend shows whatever else there is to say', phone(360, 640), async (player) => {
  await player.open(`${SMALL_TOWER}&moves=1021`);
  await player.press('Review');
  await player.press('Mark moves');
  await player.sees('#options', /safe/);
  await player.sees('#legend', /safe\s+loses/);
  await player.pick('10', '21');
  await player.press('Review');
  await player.sees('#message', /^Move 1, .* lost the game/);
  await player.sees('#legend', /safe\s+loses/);
});

visit('marks that would pile up become one for each peg', phone(360, 640), async (player) => {
  const { page } = player;
  const rows = 'oooooooo-oooooooo-ooxxxooo-ooxxxooo-ooxxxooo-oooooooo-oooooooo-oooooooo';
  await player.open(`#v=1&game=peg&lattice=diagonal&rows=${rows}`);
  await player.press('Mark moves');
  await player.sees('#options', /safe/);
  const middles = (selector) =>
    page.$$eval(selector, (all) =>
      all.map((it) => it.getBoundingClientRect()).map(({ x, y, width }) => [x + width / 2, y + width / 2]),
    );
  const [marks, pegs] = [await middles('#peg .badge'), await middles('#peg .filled')];
  // The pegs in the corners have no jump.
  assert.equal(marks.length, 5);
  for (const [index, [x, y]] of marks.entries()) {
    const others = [...marks.slice(0, index), ...pegs];
    assert.ok(others.every((other) => Math.hypot(other[0] - x, other[1] - y) >= 16));
  }
  await player.pick('d4');
  assert.deepEqual([(await middles('#peg .badge')).length, (await middles('#peg .target')).length], [8, 8]);
  await player.sees('#legend li:has(.mixed)', 'depends on the jump');
});

/** A wide font, and the one that many Linux desktops have. */
function useDejaVu() {
  addEventListener('DOMContentLoaded', () => (document.body.style.fontFamily = 'DejaVu Sans'));
}

/** Text in the table's head that is cut short, or that lies under the light. */
function unreadable({ page }) {
  return page.$$eval('#left, #seed', (all) => {
    const light = document.querySelector('#light').getBoundingClientRect();
    const isCovered = ({ right, top, bottom }) => right > light.left && bottom > light.top && top < light.bottom;
    return all
      .filter((it) => it.scrollWidth > it.clientWidth || isCovered(it.getBoundingClientRect()))
      .map(({ id }) => id);
  });
}

for (const width of [320, 360]) {
  visit(
    `Russian fits ${width} px in a wide font, and the seed can be read`,
    { ...phone(width, 640), locale: 'ru' },
    async (player) => {
      const { page } = player;
      await page.addInitScript(useDejaVu);
      for (const link of [CENTRAL, `${CROSS}&moves=d3b3`, SMALL_TOWER]) {
        await player.open(`${link}&seed=2031-03-04&difficulty=expert`);
        await player.sees('#light', 'Можно выиграть');
        await page.click('#marks');
        await player.sees('#options', link === CENTRAL ? /верный/ : /проигрыш/);
        assert.deepEqual([await overflowing(player), await unreadable(player)], [[], []]);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= screen.width));
      }
      const face = await page.evaluate(() =>
        new FontFace('wide', 'local("DejaVu Sans")').load().then(({ status }) => status),
      );
      assert.equal(face, 'loaded');
      const seed = 'long'.repeat(20);
      await player.open(`${CROSS}&seed=${seed}`);
      await player.sees('#whole-seed', `Код этой партии: ${seed}`);
      assert.ok(await page.$eval('#whole-seed', (it) => it.scrollWidth <= it.clientWidth));
    },
  );
}

visit(
  'the Tower’s editor needs no scrolling on a phone on its side',
  { ...phone(640, 360), locale: 'ru' },
  async (player) => {
    const { page } = player;
    await page.addInitScript(useDejaVu);
    await player.open();
    await page.click('#edit');
    assert.deepEqual(await outOfSight(player, '#editor :is(button, textarea, select)'), []);
    await page.click('#editor-current');
    await page.keyboard.press('Delete');
    await page.click('#editor-use');
    await player.sees('#editor-message', /^Не хватает/);
    assert.deepEqual(await outOfSight(player, '#tower-editor button, #editor-use'), []);
  },
);

visit('the board stays put when the light and the advice change', { ...PHONE, locale: 'ru' }, async (player) => {
  const { page } = player;
  await player.open(`${CENTRAL}&moves=d2d4-d5d3-b4d4`);
  await player.sees('#light', 'Можно выиграть');
  const before = await page.locator('#peg').boundingBox();
  await player.pick('d3', 'd5');
  await player.sees('#light', 'Не выиграть');
  assert.deepEqual(await page.locator('#peg').boundingBox(), before);
});

visit('both games are played by tapping, and the largest board suits a finger', PHONE, async (player) => {
  const { page } = player;
  await player.open(SMALL_TOWER);
  for (const tile of ['10', '11']) await page.tap(`[data-tile="${tile}"]`);
  await player.sees('#left', '4 tiles left');
  await player.open(CROSS);
  await player.choose('Board', 'Square 9×9');
  for (const hole of ['e3', 'e5']) await page.tap(`#peg [data-hole="${hole}"]`);
  await player.sees('#left', '79 pegs left');
  assert.deepEqual(await overflowing(player), []);
  assert.ok((await page.locator('#peg .hole').first().boundingBox()).width >= 32);
});
