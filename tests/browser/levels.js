// Peg puzzles by difficulty, symmetric ones, and the daily one.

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

visit('a symmetric puzzle is dealt, and keeps its rating through a reload and a link', {}, async (player) => {
  const { page } = player;
  const query = 'symmetry=mirror&rating=any&end=d4&seed=fox';
  const { rating } = await player.ask(`/peg/deal?${query}`);
  const rated = new RegExp(`Rating ${rating.toFixed(1)}$`);
  await player.open(CENTRAL);
  await player.choose('Puzzle', 'Dealt puzzle');
  await page.getByRole('switch', { name: 'Symmetric, with a rating' }).check();
  await page.fill('#peg-seed', 'fox');
  await player.press('Deal');
  await player.sees('#caption', 'English · Symmetric');
  await player.sees('#score', rated);
  const pegs = await player.pegs();
  assert.deepEqual(pegs, await player.dealt(query));
  assert.deepEqual(pegs.map(([column, row]) => 'gfedcba'['abcdefg'.indexOf(column)] + row).sort(), pegs.toSorted());

  // The rating holds for one end hole.
  await player.choose('End hole', '14');
  assert.doesNotMatch(await page.textContent('#score'), /Rating/);
  await player.choose('End hole', '44');
  await player.reload();
  await player.sees('#score', rated);

  // A friend has only the link, and its card deals the same puzzle.
  const link = new URL(page.url()).hash;
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await player.open(link);
  await player.sees('#score', rated);
  await page.fill('#peg-seed', 'fox');
  await player.press('Deal');
  await player.hasNo('#peg-undealt');
  assert.deepEqual(await player.pegs(), pegs);

  await player.open(`${CENTRAL}&rating=1e400&moves=d2d4`);
  await player.sees('#score', 'Chains 1');
});

visit('a symmetric deal that cannot be made says what to change', { failures: true }, async (player) => {
  await player.open(CENTRAL);
  await player.choose('Puzzle', 'Dealt puzzle');
  await player.page.check('#peg-symmetric');
  for (const [field, choice, refusal] of [
    ['End hole', '53', /Choose one on the middle line/],
    ['Board', 'Square 6×6', /no middle line of holes/],
    ['Board', 'Square 9×9', /up to 45 holes/],
  ]) {
    await player.choose(field, choice);
    await player.press('Deal');
    await player.sees('#trouble-text', refusal);
  }
  await player.choose('Board', 'Asymmetric');
  await player.press('Deal');
  await player.sees('#caption', 'Asymmetric · Symmetric');
});
