import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Series } from '../../web/tower/series.js';
import { visit } from './harness.js';
import { SMALL_TOWER } from './player.js';
import { playMove } from './walk-moves.js';

test('a series is graded as the rules say', () => {
  const grades = Array.from({ length: 11 }, (_, wins) => {
    const series = new Series('id', 'any');
    for (let round = 0; round < 10; round += 1) series.settle(round, round < wins);
    return series.grade;
  });
  assert.deepEqual(grades, ['veryPoor', ...Array(5).fill('poor'), 'good', 'good', ...Array(3).fill('excellent')]);
});

visit('a series of ten is played through a reload and another game, and graded', {}, async (player) => {
  const { page } = player;
  await player.open();
  await page.fill('#tower-seed', 'match');
  await player.press('Series of ten');
  let wins = 0;
  for (let round = 1; round <= 10; round += 1) {
    await player.sees('#caption', `Game ${round} of 10`);
    if (round === 3) await page.reload();
    if (round === 4) {
      await player.open(SMALL_TOWER);
      await player.press('Back to the series');
    }
    await player.sees('#seed', `Seed match-${round}`);
    const deal = await player.ask(`/tower/deal?seed=match-${round}`);
    assert.deepEqual(
      await player.tiles(),
      deal.columns.flat().map((tile) => tile.join('')),
    );
    if (wins === 6 || !deal.solvable) {
      await player.press('Give up this game');
      continue;
    }
    if (wins === 0) {
      await player.winShuffle(`match-${round}`);
      // Winning the same game twice counts once.
      await player.press('Undo');
      await player.press('Redo');
    } else {
      await player.press('Solution');
      await page.locator('.step').last().click();
    }
    wins += 1;
    await player.sees('#victory-text', `Won ${wins} of ${round} so far.`);
    await page.click('#victory-next');
  }
  await player.sees('#series-score', 'Won 6 of 10: good. With help: 5.');
  await player.press('End the series');
  assert.equal(await page.isVisible('#series'), false);
});

async function giveUpUntil(player, last) {
  for (let round = 2; round <= last; round += 1) {
    await player.press('Give up this game');
    await player.sees('#caption', `Game ${round} of 10`);
  }
}

visit('a hint in an older tab does not erase the score', {}, async (older) => {
  await older.open();
  await older.beginSeries('cup');
  const newer = await older.newTab();
  for (const round of [1, 2]) {
    await newer.sees('#seed', `Seed cup-${round}`);
    await newer.winShuffle(`cup-${round}`);
    await newer.page.click('#victory-next');
  }
  await older.sees('#series-score', 'Won 2 of 2 so far.');
  await older.press('Undo');
  await older.press('Hint');
  await older.sees('#message', /^Hint/);
  await newer.reload();
  await newer.sees('#series-score', 'Won 2 of 2 so far.');
});

visit(
  'a new series leaves the running one whole, whether or not its deal comes',
  { failures: true },
  async (player) => {
    const { page } = player;
    await player.open();
    await player.beginSeries('cup');
    await giveUpUntil(player, 2);
    await player.followHint();
    await page.route('**/tower/deal*', (route) => route.abort());
    await page.fill('#tower-seed', 'other');
    await player.press('Series of ten');
    await player.sees('#trouble-text', /cannot be reached/);
    await player.sees('#series-score', 'Won 0 of 1 so far.');
    await page.unrouteAll();

    const ways = [
      () => player.press('Back to it'),
      () => player.reload().then(() => player.resume('Seed cup')),
      () => page.fill('#tower-seed', 'cup').then(() => player.press('Series of ten')),
    ];
    for (const [index, goBack] of ways.entries()) {
      await player.beginSeries(`other${index}`);
      await goBack();
      await player.sees('#seed', 'Seed cup-2');
      await player.sees('#left', '26 tiles left');
      await player.sees('#series-score', 'Won 0 of 1 so far.');
    }
  },
);

visit('going back to a series, or reopening it, keeps the moves played and the help taken', {}, async (player) => {
  await player.open();
  await player.beginSeries('cup');
  await player.followHint();
  await player.press('Today’s deal');
  await player.sees('#caption', /^Today/);
  await player.reload();
  await player.press('Back to the series');
  await player.sees('#left', '26 tiles left');
  await player.press('End the series');
  await player.hasNo('#series');
  await player.press('Reopen it');
  await player.press('Restart');
  await player.winShuffle('cup-1');
  await player.sees('#series-score', 'Won 1 of 1 so far. With help: 1.');
});

visit('a double click, a double tap or a held key takes a series one step', {}, async (player) => {
  const { page } = player;
  await player.open();
  await player.beginSeries('cup');
  // However slow the second click is, the browser counts it.
  const doubleClick = async (caption) => {
    await page.click('#series-next');
    await player.sees('#caption', caption);
    await page.hover('#series-next:not([aria-disabled="true"])');
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await doubleClick('Game 2 of 10');
  await player.sees('#series-score', 'Won 0 of 1 so far.');
  await player.winShuffle('cup-2');
  await doubleClick('Game 3 of 10');
  await player.sees('#series-score', 'Won 1 of 2 so far.');

  await page.focus('#series-next');
  await page.keyboard.down('Enter');
  await player.sees('#caption', 'Game 4 of 10');
  await page.locator('#series-next:not([aria-disabled="true"])').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await player.sees('#series-score', 'Won 1 of 3 so far.');

  for (let round = 5; round <= 10; round += 1) {
    await player.press('Give up this game');
    await player.sees('#caption', `Game ${round} of 10`);
  }
  // Some phones report a double tap as two first clicks.
  await page.locator('#series-next:not([aria-disabled="true"])').evaluate((button) => [button.click(), button.click()]);
  await page.locator('#series-next:not([aria-disabled="true"])').waitFor();
  await player.sees('#series-score', 'Won 1 of 10: poor.');
});

visit('someone else’s win with the same seed does not score', {}, async (player) => {
  const { page } = player;
  await player.open();
  await page.fill('#tower-seed', 'cup-1');
  await player.choose('Difficulty', 'Fair shuffle');
  await player.press('Deal');
  await player.sees('#seed', 'Seed cup-1');
  await player.winShuffle('cup-1');
  const theirs = new URL(page.url()).hash;
  await page.evaluate(() => localStorage.clear());

  await player.open();
  await player.beginSeries('cup');
  await player.open(theirs);
  await player.sees('#victory-title', 'Solved');
  await player.sees('#caption', 'Tower');
  await player.sees('#series-score', /^Win 8 of the 10/);
});

visit('a game given up cannot be won, unless giving up is taken back', {}, async (player) => {
  await player.open();
  await player.beginSeries('cup');
  await giveUpUntil(player, 2);
  await player.press('Take it back');
  await player.sees('#caption', 'Game 1 of 10');
  await player.sees('#series-score', /^Win 8 of the 10/);

  await giveUpUntil(player, 2);
  await player.press('Game 1 of 10: given up');
  await player.winShuffle('cup-1');
  await player.sees('#victory', /^Solved\s+This game was given up/);
  await player.sees('#light', 'Solved');
  await player.sees('#series-score', 'Won 0 of 1 so far.');

  await player.press('Restart');
  await player.reload();
  await player.press('Undo giving up');
  await player.winShuffle('cup-1');
  await player.sees('#victory', /^You won!\s+Won 1 of 1/);
});

visit('a friend’s link to the shuffle of the present round is a game of its own', {}, async (player) => {
  await player.open();
  await player.beginSeries('cup');
  const friend = await player.newTab(new URL(player.page.url()).hash);
  await friend.sees('#caption', 'Tower');
  await friend.winShuffle('cup-1');
  await friend.sees('#left', '0 tiles left');
  await friend.sees('#series-score', /^Win 8 of the 10/);
  await player.reload();
  await player.sees('#caption', 'Game 1 of 10');
  await player.sees('#left', '28 tiles left');
});

visit('as many series are kept as the card says', {}, async (player) => {
  const { page } = player;
  await player.open();
  for (let series = 1; series <= 16; series += 1) {
    await page.fill('#tower-seed', `s${series}`);
    await page.dispatchEvent('#series-begin', 'click');
    await player.sees('#seed', `Seed s${series}-1`);
    assert.equal(await page.evaluate(playMove, 0), 'move');
  }
  await player.beginSeries('unplayed');
  await player.sees('#recent-size', /the last 15 games and 15 series/);
  const seeds = (await page.innerText('#recent-games')).match(/(?<=Seed s)\d+/g);
  assert.deepEqual(
    seeds.map(Number),
    Array.from({ length: 15 }, (_, index) => 16 - index),
  );
});
