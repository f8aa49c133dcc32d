// Peg puzzles by difficulty, the daily one, and printing a solution.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, SMALL_TOWER, eventually } from './player.js';

visit('a puzzle is dealt by difficulty, and its card deals it again', { failures: true }, async (player) => {
  const { page } = player;
  await player.open(CENTRAL);
  await player.choose('Puzzle', 'Dealt puzzle');
  await player.press('Deal');
  await player.sees('#left', '16 pegs left');
  await player.choose('Difficulty', 'Easy');
  await player.press('Deal');
  await player.sees('#caption', 'English · Dealt puzzle · Easy');
  await page.fill('#peg-seed', 'level');
  await page.fill('#peg-count', '6');
  await player.press('Deal');
  await player.sees('#seed', 'Seed level');
  assert.deepEqual(await player.pegs(), await player.dealt('difficulty=easy&pegs=6&end=d4&seed=level'));

  await page.getByRole('switch', { name: 'Only one solution' }).check();
  await player.press('Deal');
  await eventually(() => assert.match(page.url(), /unique=1/));
  await player.reload();
  assert.equal(await player.chosen('#peg-difficulty'), 'Easy');
  assert.ok(await page.isChecked('#peg-unique'));

  await page.fill('#peg-count', '16');
  await player.press('Deal');
  await player.sees('#trouble-text', /^No such puzzle could be dealt. Easy puzzles need few pegs/);
});

visit('today’s puzzle is the same for everyone, and is taken up where it was left', {}, async (player) => {
  const { page } = player;
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await player.open(CENTRAL);
  await player.press('Today’s deal');
  await player.sees('#caption', 'English · Today’s deal · Hard');
  const pegs = await player.dealt('difficulty=hard&unique=true&seed=2026-12-25');
  assert.deepEqual(await player.pegs(), pegs);
  await player.followHint();
  await player.choose('Puzzle', 'Cross');
  await player.sees('#left', '6 pegs left');
  await player.press('Today’s deal');
  await player.sees('#left', `${pegs.length - 1} pegs left`);
});

for (const [game, link, caption] of [
  ['peg', CROSS, />1\. 54-5[26]</],
  ['Tower', SMALL_TOWER, />1\. 1-0 1-1</],
]) {
  visit(`a ${game} solution is printed as its picture alone`, {}, async (player) => {
    const { page } = player;
    await page.addInitScript(() => (window.print = () => (window.printed = true)));
    await player.open(link);
    await player.press('Solution');
    await player.press('Print');
    await eventually(async () => assert.ok(await page.evaluate(() => window.printed)));
    assert.match(decodeURIComponent(await page.getAttribute('#printout img', 'src')), caption);
    const shown = () => Promise.all(['#printout img', 'main'].map((selector) => page.isVisible(selector)));
    assert.deepEqual(await shown(), [false, true]);
    await page.emulateMedia({ media: 'print' });
    assert.deepEqual(await shown(), [true, false]);
    await page.keyboard.press('Shift');
    assert.deepEqual(await shown(), [false, true]);
  });
}
