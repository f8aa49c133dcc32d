// What released pages stored and linked to. Each file in released/ was captured from its release: never change one.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { glance } from './glance.js';
import { visit } from './harness.js';
import { eventually } from './player.js';

const folder = new URL('released/', import.meta.url);
const captures = readdirSync(folder).map((file) => ({
  release: file.replace('.json', ''),
  ...JSON.parse(readFileSync(new URL(file, folder))),
}));
const storages = captures.flatMap(({ storage }) => storage);
const stored = (name) => storages.find((capture) => capture.name.startsWith(name)).stored;

/** Stores values as a visit to an older page would have. */
async function leave({ page }, values) {
  await page.goto('/assets/icon.svg');
  await page.evaluate((entries) => Object.assign(localStorage, entries), values);
}

function shows(player, { game, caption, left, seed, pieces, end, score, ...more }) {
  const { page } = player;
  return eventually(async () => {
    assert.deepEqual([await page.innerText('#left'), await page.textContent('#seed')], [left, seed]);
    assert.equal((await (game === 'peg' ? player.pegs() : player.tiles())).join(' '), pieces);
    // The first release took any seed that was today's date for today's deal, and did not name a game given up.
    if (!caption.startsWith('Today'))
      assert.equal((await page.innerText('#caption')).replace(' · given up', ''), caption);
    if (game === 'peg') assert.equal(await page.$$eval('#peg .end', ([hole]) => hole?.dataset.hole ?? null), end);
    if (score) assert.equal(await page.innerText('#series-score'), score);
    assert.deepEqual(await glance(player, Object.keys(more)), more);
  });
}

/** Opening a game or a series changes only its time. A later page may add fields. */
function assertKept(key, was, now) {
  if (!/\.v2\.(game|series)\./.test(key)) return assert.equal(now, was, `an older page can still read ${key}`);
  const [old, record] = [was, now ?? '{}'].map((text) => ({ ...JSON.parse(text), usedAt: 0 }));
  assert.deepEqual({ ...record, ...old }, record, `${key} has lost nothing`);
}

// `time` is when the capture was made, which decides what today's deal is.
for (const { release, time, storage, links } of captures) {
  for (const { name, stored: values, shows: games } of storage) {
    visit(`storage of ${release} opens whole: ${name}`, {}, async (player) => {
      if (time) await player.page.clock.setFixedTime(time);
      await leave(player, values);
      await player.open();
      await shows(player, games[0]);
      for (const game of games) {
        await player.page.click(`#tab-${game.game}`);
        await player.reload();
        await shows(player, game);
        if (!game.recent) await player.hasNo('#recent');
      }
      const now = await player.page.evaluate(() => ({ ...localStorage }));
      for (const [key, value] of Object.entries(values)) assertKept(key, value, now[key]);
    });
  }

  visit(`links of ${release} open whole`, {}, async (player) => {
    if (time) await player.page.clock.setFixedTime(time);
    for (const { link, shows: game } of links) {
      await player.open(link);
      await shows(player, game);
      await player.hasNo('#trouble');
    }
  });
}

visit('a tab that is reloaded into the new page keeps its round, its settings and its undo', {}, async (player) => {
  const { page } = player;
  const values = stored('a series in its third game');
  await leave(player, values);
  await player.open(`#${JSON.parse(values['solitaire-solver.v1.tower'])}`);
  await player.sees('#caption', 'Партия 3 из 10');
  assert.deepEqual(
    [await page.getAttribute('html', 'data-theme'), await page.isChecked('#light-switch')],
    ['dark', false],
  );
  await page.click('#restart');
  await player.winShuffle('cup-3');
  await player.reload();
  await player.sees('#series-score', 'Пока побед: 2 из 3. Из них с помощью: 1.');
  await page.click('#tab-peg');
  await player.sees('#peg .end', 'd4');
});

visit('help taken in a released series still counts, and today’s deal goes on', {}, async (player) => {
  await player.page.clock.setFixedTime('2031-03-04T12:00:00Z');
  await leave(player, stored('a series with help taken'));
  await player.open();
  await player.press('Back to the series');
  await player.sees('#seed', 'Seed cup-1');
  await player.winShuffle('cup-1');
  await player.sees('#series-score', 'Won 1 of 1 so far. With help: 1.');

  // An older page was still open in another tab, and has played on.
  await leave(player, stored('the deal of 4 March'));
  await player.open();
  await player.press('Today’s deal');
  await player.sees('#caption', /^Today’s deal/);
  await player.sees('#left', '24 tiles left');
  await player.resume('ёж & co');
  await player.sees('#left', '22 tiles left');
});

const STORED = {
  language: '"ru"',
  theme: '"dark"',
  light: 'false',
  labels: '"algebraic"',
  game: '"peg"',
  tower: '"v=1&game=tower&seed=cup-3&columns=100021-110222&moves=1011"',
  peg: '"v=1&game=peg&rows=xxo&end=c1"',
  series: '{"round":2,"results":["won","lost"],"helped":false,"seed":"cup"}',
};

function store({ page }, values) {
  return page.addInitScript((entries) => {
    for (const [name, value] of entries) localStorage.setItem(`solitaire-solver.v1.${name}`, value);
  }, Object.entries(values));
}

visit('what an earlier visit stored is read', {}, async (player) => {
  await store(player, STORED);
  await player.open();
  await player.sees('#peg .end', 'c1');
  assert.equal(await player.page.getAttribute('html', 'data-theme'), 'dark');
  assert.equal(await player.page.isChecked('#light-switch'), false);
  await player.press('Башня');
  await player.sees('#caption', 'Партия 3 из 10');
  await player.sees('#left', 'Осталось 4 кости');
  await player.sees('#series-score', 'Пока побед: 1 из 2.');
});

visit('spoilt or blocked storage does no harm', {}, async (player) => {
  const spoilt = ['{', '7', '{"seed":"a","round":40,"results":[]}', '"v=1&game=tower"'];
  await store(player, Object.fromEntries(Object.keys(STORED).map((name, index) => [name, spoilt[(index + 3) % 4]])));
  await player.open();
  await player.sees('#left', '28 tiles left');
  await player.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    }),
  );
  await player.page.reload();
  await player.followHint();
  await player.sees('#left', '26 tiles left');
});
