// Diagonal jumps, as a rule that any square board can have.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL } from './player.js';

const allow = ({ page }, scope = 'main') => page.locator(scope).getByRole('switch', { name: 'Allow diagonal jumps' });

visit('diagonal jumps are played, judged and shared, and the game without them is kept', {}, async (player) => {
  const { page } = player;
  await player.open('#v=1&game=peg&rows=oox-oxo-ooo');
  await player.sees('#light', 'No win');
  await allow(player).check();
  await player.sees('#caption', 'Own board · Own position · diagonals');
  await player.press('Hint');
  await player.sees('#message', 'Hint: 33 → 11');
  await player.pick('c1', 'a3');
  await player.sees('#victory', /You won!/);

  await player.open(CENTRAL);
  await player.pick('d2', 'd4');
  await allow(player).check();
  await player.sees('#left', '32 pegs left');
  await player.resume('31 pegs left');
  assert.equal(await allow(player).isChecked(), false);

  await page.evaluate(() => localStorage.clear());
  await player.open('#v=1&game=peg&lattice=diagonal&rows=xxo-ooo-ooo&end=a2');
  await player.sees('#reason', /^Some groups of holes/);
});

visit('the rule goes with a change of board or puzzle, and into a deal', {}, async (player) => {
  const { page } = player;
  await player.open(CENTRAL);
  await allow(player).check();
  await player.choose('Puzzle', 'Cross');
  await player.sees('#caption', 'English · Cross · diagonals');
  await player.choose('Board', 'French');
  await player.choose('Puzzle', 'Dealt puzzle');
  await page.fill('#peg-count', '6');
  await page.fill('#peg-seed', 'fox');
  await player.press('Deal');
  await player.sees('#seed', 'Seed fox');
  await player.sees('#caption', 'French · Dealt puzzle · diagonals');
  const isDealt = async (query) => {
    const { position } = await player.ask(`/peg/deal?board=french&pegs=6&seed=fox${query}`);
    const drawn = await page.$$eval('#peg .hole', (all) => all.map((hole) => (hole.matches('.filled') ? 'x' : '.')));
    assert.equal(drawn.join(''), position.join('').replaceAll(' ', ''));
  };
  await isDealt('&lattice=diagonal');
  await player.followHints(5);
  await player.reload();
  await player.sees('#victory', /You won!/);

  await allow(player).click();
  await page.fill('#peg-seed', 'fox');
  await player.press('Deal');
  await player.sees('#caption', 'French · Dealt puzzle');
  await isDealt('');
  await player.choose('Board', 'Hexagon of 37');
  await player.hasNo('#peg-diagonals');
});

visit('the editor shows the rule, and keeps it through a paste and a change of board', {}, async (player) => {
  await player.openEditor(CENTRAL);
  await allow(player, '#editor').check();
  await player.choose('Board', 'French');
  await player.paste('.......\n.x.....\n..x....\n.......\n.......\n.......\n.......');
  await player.sees('#editor-message', /^The text was read/);
  await player.press('Play this position');
  await player.sees('#caption', 'French · Own position · diagonals');
  await player.sees('#light', 'Still winnable');
});
