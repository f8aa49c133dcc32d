// Saved games: the recent ones, other tabs, reloads, and what counts as the player's own.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, PHONE, SMALL_TOWER, eventually } from './player.js';

const address = ({ page }) => new URL(page.url()).hash;

function refuseToStore() {
  Storage.prototype.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
}

visit('someone’s link does not take the place of the player’s game', {}, async (player) => {
  await player.open();
  await player.followHints(5);
  const tiles = await player.tiles();
  for (const link of [SMALL_TOWER, CROSS]) {
    const guest = await player.newTab(link);
    await guest.sees('#left', /^6 /);
    assert.deepEqual(await (await player.newTab()).tiles(), tiles);
    await guest.press('Back to my game');
    assert.deepEqual(await guest.tiles(), tiles);
  }
});

visit('a bookmark opens its own position, and rolls nothing back', {}, async (player) => {
  await player.open();
  await player.followHints(1);
  const bookmark = address(player);
  await player.followHints(2);
  await player.open(bookmark);
  await player.sees('#left', '26 tiles left');
  await player.page.goBack();
  await player.sees('#left', '22 tiles left');
  await player.newTab(bookmark);
  await (await player.newTab()).sees('#left', '22 tiles left');
});

visit('tabs stay in step, in the game and in the settings', {}, async (player) => {
  await player.open(SMALL_TOWER);
  await player.press('Peg solitaire');
  await player.sees('#left', '32 pegs left');
  const other = await player.newTab(SMALL_TOWER);
  await other.pick('10', '11', '00', '02');
  await player.press('Tower');
  await player.sees('#left', '2 tiles left');
  await player.press('Undo');
  await other.sees('#left', '4 tiles left');
  await other.press('Redo');
  await player.sees('#left', '2 tiles left');

  await other.press('Dark theme');
  await other.page.getByRole('switch').uncheck();
  await other.page.click('#language');
  await player.sees('#left', 'Осталось 2 кости');
  await player.hasNo('#light');
  assert.equal(await player.page.getAttribute('html', 'data-theme'), 'dark');
});

visit('a tab that slept through another’s moves does not erase them', {}, async (sleeper) => {
  await sleeper.page.addInitScript(() => {
    for (const type of ['storage', 'visibilitychange'])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await sleeper.open(SMALL_TOWER);
  const other = await sleeper.newTab(SMALL_TOWER);
  await other.pick('10', '11', '00', '02');
  await eventually(async () =>
    assert.match(await sleeper.page.evaluate(() => JSON.stringify(localStorage)), /1011-0002/),
  );
  await sleeper.pick('10', '21');
  await other.sees('#left', '4 tiles left');
  await other.page.click('#tries-title');
  await other.page.click('#tries button');
  assert.deepEqual(await other.tiles(), ['21', '22']);
});

visit('a game resumes from the recent ones with its undo and redo', {}, async (player) => {
  await player.open(CENTRAL);
  await player.pick('d2', 'd4', 'f3', 'd3');
  await player.press('Undo');
  await player.choose('Start hole', '57');
  await player.choose('Board', 'French');
  await player.reload();
  await player.resume('31 pegs left · 1 move');
  await player.press('Redo');
  await player.sees('#left', '30 pegs left');
  await player.press('Restart');
  await player.sees('#left', '32 pegs left');
});

visit('the list keeps as many played games as it says, however many are only looked at', {}, async (player) => {
  const link = (name) => SMALL_TOWER.replace('columns', `seed=${name}&columns`);
  for (let game = 1; game <= 16; game += 1) {
    await player.open(link(`played${game}`));
    await player.sees('#seed', `Seed played${game}`);
    await player.pick('10', '11');
  }
  for (let game = 1; game <= 8; game += 1) await player.open(`${link(`seen${game}`)}&moves=1011`);
  await player.sees('#seed', 'Seed seen8');
  await player.sees('#recent-size', /the last 15 games/);
  const seeds = (await player.page.innerText('#recent-games')).match(/(?<=Seed )\w+/g);
  const played = Array.from({ length: 15 }, (_, index) => `played${16 - index}`);
  assert.deepEqual(seeds, ['seen7', 'seen6', 'seen5', 'seen4', ...played]);
});

visit('a line that was left for another is still there', {}, async (player) => {
  await player.open(CENTRAL);
  await player.pick('d2', 'd4', 'f3', 'd3', 'e1', 'e3');
  const pegs = await player.pegs();
  await player.press('Restart');
  await player.pick('d6', 'd4');
  await player.reload();
  await player.page.click('#tries-title');
  await player.page.locator('#tries button', { hasText: '3 moves · 29 pegs left' }).click();
  assert.deepEqual(await player.pegs(), pegs);
  await player.sees('#tries', /^1 move · 31 pegs left/);
});

visit(
  'a reload keeps redo and an open solution, and closing that brings back the player’s redo',
  {},
  async (player) => {
    await player.open(CENTRAL);
    await player.pick('d2', 'd4', 'd5', 'd3', 'b4', 'd4', 'd3', 'd5');
    const pegs = await player.pegs();
    await player.press('Undo');
    await player.reload();
    await player.press('Solution');
    await player.press('Step');
    await player.reload();
    await player.sees('#solution-progress', '1 of 28');
    await player.press('Back');
    await player.press('Close');
    await player.press('Redo');
    assert.deepEqual(await player.pegs(), pegs);
  },
);

visit('watching the solution is never “You won!”, and winning stays so', {}, async (player) => {
  await player.open(SMALL_TOWER);
  await player.press('Solution');
  for (let step = 0; step < 3; step += 1) await player.press('Step');
  const undoAndRedo = () => player.press('Undo').then(() => player.press('Redo'));
  for (const action of [() => player.reload(), () => player.press('Close'), () => player.reload(), undoAndRedo]) {
    await action();
    await player.sees('#victory-title', 'Solved');
  }
  await player.press('Restart');
  await player.pick('10', '11', '00', '02', '21', '22');
  await player.reload();
  await player.sees('#victory-title', 'You won!');
});

visit(
  'a win is the player’s own only on the line that they played, whatever the goal was since',
  {},
  async (player) => {
    await player.open('#v=1&game=peg&rows=oxxo');
    await player.pick('b1', 'd1');
    await player.sees('#victory-title', 'You won!');
    await player.press('Restart');
    await player.choose('End hole', '11');
    await player.press('Solution');
    await player.press('Step');
    await player.press('Close');
    await player.sees('#victory-title', 'Solved');
    await player.choose('End hole', 'Anywhere');
    await player.page.click('#tries-title');
    await player.page.click('#tries button');
    await player.sees('#victory-title', 'You won!');
  },
);

visit('today’s deal keeps its moves, and only it is called today’s', {}, async (player) => {
  const { page } = player;
  await page.clock.setFixedTime('2031-03-04T12:00:00Z');
  await player.open();
  await player.press('Today’s deal');
  await player.sees('#caption', /^Today’s deal/);
  await player.followHint();
  await player.press('Today’s deal');
  await player.sees('#left', '26 tiles left');

  await page.fill('#tower-seed', '2031-03-04');
  await player.choose('Difficulty', 'Expert');
  await player.press('Deal');
  await player.sees('#caption', 'Tower · Expert');
  await player.press('Today’s deal');
  await player.sees('#left', '26 tiles left');

  await page.clock.setFixedTime('2031-03-05T12:00:00Z');
  await player.reload();
  await player.sees('#caption', /^Daily deal/);
});

visit('full storage is said to be full, and the tab still keeps its games', {}, async (player) => {
  await player.page.addInitScript(refuseToStore);
  await player.open(SMALL_TOWER);
  await player.pick('10', '11');
  await player.sees('#not-stored', /not storing your games/);
  await player.press('Deal');
  await player.resume('4 tiles left');
  await player.sees('#left', '4 tiles left');
});

visit('with storage full, the warning is in sight, and a reload loses nothing', PHONE, async (player) => {
  const { page } = player;
  await player.open();
  await player.beginSeries('cup');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await player.winShuffle('cup-1');
  await player.open(SMALL_TOWER);
  await player.pick('10', '11', '00', '02');
  await player.press('Undo');
  await player.reload();
  const { y, height } = await page.locator('#not-stored').boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  await player.sees('#series-score', 'Won 1 of 1 so far.');
  await player.press('Redo');
  await player.sees('#left', '2 tiles left');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await player.reload();
  await player.hasNo('#not-stored');
  await (await player.newTab()).sees('#left', '2 tiles left');
});

visit('if nothing at all can be stored, a reload still keeps the moves in the address', {}, async (player) => {
  await player.open(CENTRAL);
  await player.pick('d2', 'd4');
  await player.page.evaluate(refuseToStore);
  await player.page.addInitScript(refuseToStore);
  await player.pick('f3', 'd3');
  await player.reload();
  await player.sees('#left', '30 pegs left');
  await player.sees('#not-stored', /not storing/);
});

visit('positions with no seed are told apart in the list', {}, async (player) => {
  for (const [links, details] of [
    [['columns=10-11', 'columns=22-23'], [/1-0 \/ 1-1$/]],
    [
      ['rows=xxoo', 'rows=oxxx&end=a1', 'rows=oxxo'],
      [/empty at the start: 11 → 11$/, /pegs at the start: 11 12$/],
    ],
  ]) {
    for (const link of links) await player.open(`#v=1&game=${link.startsWith('rows') ? 'peg' : 'tower'}&${link}`);
    for (const [index, detail] of details.entries()) await player.sees(`#recent-games li >> nth=${index}`, detail);
  }
});

visit('a record that cannot be read is passed over, and left for a page that can', {}, async (player) => {
  const { page } = player;
  await player.open(`${SMALL_TOWER}&moves=1011`);
  const spoilt = await page.evaluate(() => {
    const record = JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('.game.'))[1]);
    const changes = [{ deal: 'v=9' }, { moves: '1022' }, { tries: ['x'] }, { tries: 7 }, { solution: { line: '00' } }];
    const texts = ['{', '7', ...changes.map((change) => JSON.stringify({ ...record, ...change }))];
    const entries = ['game', 'series'].flatMap((kind) =>
      texts.map((text, at) => [`solitaire-solver.v2.${kind}.${at}`, text]),
    );
    entries.push(['solitaire-solver.v2.draft.tower', '{"fields":7,"board":[1]}']);
    Object.assign(localStorage, Object.fromEntries(entries));
    return entries;
  });
  await player.reload();
  await player.pick('00', '02');
  await player.hasNo('#recent');
  await player.press('Enter a position');
  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const [key, text] of spoilt) assert.equal(now[key], text);
});
