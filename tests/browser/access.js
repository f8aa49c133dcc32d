// Keyboards, phones, screen readers, themes and languages.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { visit } from './harness.js';
import { CENTRAL, CROSS, PHONE, SMALL_TOWER } from './player.js';

async function type({ page }, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

/** Past the two games, the language and the theme. */
const TO_THE_BOARD = 'Tab Tab Tab Tab Tab';

visit('a Tower is won by keyboard alone', {}, async (player) => {
  await player.open(SMALL_TOWER);
  await type(player, TO_THE_BOARD);
  assert.equal(await focused(player), '1-0, column 1, row 1, open, shows 1');
  await type(player, 'Enter Escape ArrowDown Space ArrowUp');
  assert.equal(await focused(player), '1-0, column 1, row 1, open, shows 1, matches');
  await type(player, 'Enter');
  await player.sees('#light', 'No win');
  await type(player, 'z h');
  await player.sees('#message', 'Hint: 1-0 + 1-1');
  await type(player, 'Home Enter ArrowRight Enter Control+z y');
  assert.equal(await player.page.textContent('#announcer'), 'Last move: 1-0 + 1-1. 4 tiles left');
  await type(player, 'Home Enter ArrowRight Enter Home Enter End Enter');
  await player.sees('#victory', /You won!/);
  assert.equal(await focused(player), 'New game');
  await type(player, 'Enter');
  await player.sees('#left', '28 tiles left');
  assert.match(await focused(player), /open, shows/);
});

visit('pegs are jumped by keyboard, and the board is one stop for Tab', {}, async (player) => {
  await player.open(CENTRAL);
  await type(player, `${TO_THE_BOARD} ArrowRight ArrowDown`);
  assert.equal(await focused(player), '64: peg, can jump');
  await type(player, 'Enter ArrowDown ArrowDown');
  assert.equal(await focused(player), '44: empty, end hole, can land here');
  await type(player, 'Enter');
  await player.sees('#left', '31 pegs left');
  await type(player, 'Tab');
  assert.equal(await focused(player), 'Undo');
});

/** Words in the Latin alphabet, on the page or in what a screen reader is told. */
async function latinWords({ page }) {
  const text = await page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label]')].filter((element) => element.checkVisibility());
    return [document.title, document.body.innerText, ...labels.map(({ ariaLabel }) => ariaLabel)].join(' ');
  });
  return [...new Set(text.match(/[a-z]{3,}/gi))].sort();
}

visit('the switch turns the whole page to Russian, and is remembered', {}, async (player) => {
  const { page } = player;
  await player.open(`${CENTRAL.replace('end=d4', 'end=d3')}&moves=d2d4`);
  await player.sees('#light', 'No win');
  await player.press('RU: Русский');
  await player.sees('#left', 'Осталась 31 фишка');
  await player.sees('#reason', /три цвета/);
  assert.equal(await page.getAttribute('html', 'lang'), 'ru');
  assert.deepEqual(await latinWords(player), ['API', 'English', 'Enter', 'Esc']);
  await player.open(SMALL_TOWER);
  await page.reload();
  await player.press('Оценить ходы');
  await player.sees('#options', /верный/);
  assert.deepEqual(await latinWords(player), ['API', 'English', 'Enter', 'Esc']);
});

visit('a Russian browser gets Russian', { locale: 'ru-RU' }, async (player) => {
  await player.open();
  await player.sees('#left', 'Осталось 28 костей');
  await player.press('EN: English');
  await player.sees('#left', '28 tiles left');
});

visit(
  'any other browser gets English; the theme follows the system until switched',
  { locale: 'de-DE', colorScheme: 'dark' },
  async (player) => {
    const red = () =>
      player.page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    await player.open();
    assert.ok((await red()) < 40);
    await player.press('Dark theme');
    await player.page.reload();
    await player.sees('#left', '28 tiles left');
    assert.ok((await red()) > 200);
  },
);

/** Whatever sticks out of the screen's sides, or out of its own button. */
function overflowing({ page }) {
  return page.evaluate(() =>
    [...document.querySelectorAll('button, input, select, textarea, p, h2, dialog')]
      .filter((element) => element.checkVisibility() && !element.matches('.unseen'))
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return (
          left < 0 ||
          right > 360 ||
          (element.matches('.button, .option, .step') && element.scrollWidth > element.clientWidth)
        );
      })
      .map((element) => element.id || element.innerText),
  );
}

async function violations({ page }) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run());
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const [locale, colorScheme] of [
  ['en', 'light'],
  ['ru', 'dark'],
]) {
  visit(
    `at 360 px, in ${locale} and ${colorScheme}, all fits and passes axe`,
    { ...PHONE, locale, colorScheme },
    async (player) => {
      const { page } = player;
      for (const fragment of ['', CROSS]) {
        await player.open(fragment);
        assert.deepEqual(await overflowing(player), []);
        const hint = await page.locator('#hint').boundingBox();
        assert.ok(hint.y + hint.height <= 740, 'the board and its buttons share one screen');
        if (!fragment) {
          await page.tap('#series-begin');
          await player.sees('#caption', /10/);
          await page.tap('#today');
          await player.sees('#seed', /\d{4}-\d\d-\d\d/);
        }
        await page.tap('#marks');
        await page.tap('#solve');
        await player.sees('#options', /\d/);
        await player.sees('#steps', /\d/);
        assert.deepEqual([await overflowing(player), await violations(player)], [[], []]);
        await page.tap('#edit');
        assert.deepEqual([await overflowing(player), await violations(player)], [[], []]);
        await page.tap('#editor-cancel');
      }
    },
  );
}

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
