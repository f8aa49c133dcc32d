// Keyboards, screen readers, themes and languages.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, SMALL_TOWER } from './player.js';

async function type({ page }, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

/** Past the two games, the rules, the language and the theme. */
const TO_THE_BOARD = 'Tab Tab Tab Tab Tab Tab';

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

visit('the letter keys work while a switch has the focus, and not in a field', {}, async (player) => {
  await player.open(`${SMALL_TOWER}&moves=1011`);
  await player.page.press('#tower-seed', 'z');
  await player.page.press('#light-switch', 'h');
  await player.sees('#message', 'Hint: 0-0 + 0-2');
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
  assert.deepEqual(await latinWords(player), ['API', 'English']);
  await player.open(SMALL_TOWER);
  await page.reload();
  await player.press('Оценить ходы');
  await player.sees('#options', /верный/);
  assert.deepEqual(await latinWords(player), ['API', 'English']);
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

visit('a stored dark theme is there before any module has run', { colorScheme: 'light' }, async (player) => {
  const { page } = player;
  await player.open();
  await player.press('Dark theme');
  await page.route('**/main.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.reload();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), 'rgb(16, 21, 19)');
  // Only such a script holds back the first paint.
  assert.equal(await page.locator('head > script:not([type], [async], [defer])').count(), 1);
});
