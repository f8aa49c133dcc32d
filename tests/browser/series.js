import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Series } from '../../web/tower/series.js';
import { visit } from './harness.js';
import { SMALL_TOWER } from './player.js';

test('a series is graded as the rules say', () => {
  const grades = Array.from({ length: 11 }, (_, wins) => {
    const series = new Series('any');
    for (let round = 0; round < 10; round += 1) {
      series.record(round < wins);
      series.advance();
    }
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
      const { moves } = await player.ask('/tower/solve', deal);
      await player.pick(...moves.flatMap(({ tiles }) => tiles.map(({ tile }) => tile.join(''))));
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
