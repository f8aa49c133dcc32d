// Peg puzzles by difficulty, and the daily one.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, eventually } from './player.js';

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
