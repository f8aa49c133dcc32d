import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, SMALL_TOWER } from './player.js';

const SMALL_TILES = ['10', '00', '21', '11', '02', '22'];

async function openEditor(player, fragment) {
  await player.open(fragment);
  await player.press('Enter a position');
}

/** Pastes through the clipboard, as a person would. */
async function paste({ page }, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.fill('#paste', '');
  await page.press('#paste', 'ControlOrMeta+V');
}

visit('a Tower is entered by clicking and typing', {}, async (player) => {
  await openEditor(player);
  await player.press('Clear');
  for (const key of ['1', '0', '1', '1', 'Skip', 'Skip']) await player.press(key);
  await player.page.keyboard.type('0020');
  await player.press('2-0, column 2, row 2');
  await player.press('Turn over');
  await player.press('No tile, column 1, row 3');
  await player.page.keyboard.type('2122');
  await player.press('Play this position');
  await player.sees('#left', '6 tiles left');
  assert.deepEqual(await player.tiles(), SMALL_TILES);
  await player.sees('#light', 'Still winnable');
});

visit('a Tower that cannot be is refused, and the place is named', {}, async (player) => {
  await openEditor(player, SMALL_TOWER);
  const refusals = [
    ['', 'Enter at least one tile.'],
    ['123', 'The tile in column 2, row 1 has only one number.'],
    ['1221', /^The tile 1-2 is there more than once/],
    ['12.......34', /^Column 1 has a gap/],
  ];
  for (const [keys, refusal] of refusals) {
    await player.press('Clear');
    await player.page.keyboard.type(keys);
    await player.press('Play this position');
    await player.sees('#editor-message', refusal);
  }
  await player.press('Cancel');
  assert.deepEqual(await player.tiles(), SMALL_TILES);
});

visit('a Tower is pasted, as rows or as columns', { failures: true }, async (player) => {
  await openEditor(player);
  await paste(player, '1-0 1-1\n0-0 7-2');
  await player.sees('#editor-message', /^This position cannot be read\.\s+The server says: .*7/);
  await paste(player, '1–0\t1–1\r\n0–0\t0–2\r\n2–1\t2–2\r\n');
  await player.sees('#editor-message', /^The text was read/);
  await player.press('Play this position');
  assert.deepEqual(await player.tiles(), SMALL_TILES);

  // Text that was typed and never read is still what gets played.
  await player.press('Enter a position');
  await player.choose('Each line is', 'a column, top down');
  await player.page.fill('#paste', '[6|3] [3|3]\n[6|5] [5|3]');
  await player.press('Play this position');
  await player.sees('#left', '4 tiles left');
  assert.deepEqual(await player.tiles(), ['63', '33', '65', '53']);
});

visit('a peg position is entered by clicking', {}, async (player) => {
  await openEditor(player, CENTRAL);
  await player.press('Clear');
  await player.press('Play this position');
  await player.sees('#editor-message', 'Put at least one peg on the board.');
  for (const hole of ['d2', 'd3', 'a3', 'a3']) await player.page.click(`#draft [data-hole="${hole}"]`);
  await player.choose('End hole', '74');
  await player.press('Play this position');
  assert.deepEqual(await player.pegs(), ['d2', 'd3']);
  await player.press('Hint');
  await player.sees('#message', 'Hint: 54 → 74');
});

visit('a peg diagram is pasted, on any board, and a guess is said to be one', {}, async (player) => {
  const { page } = player;
  await openEditor(player, CENTRAL);
  await paste(player, '    0\r\n   1 1\r\n  1 1 1\r\n 1 1 1 1\r\n1 1 1 1 1\r\n');
  await player.sees('#editor-message', /^The text was read/);
  await player.press('Play this position');
  await player.sees('#caption', 'Triangle of 15 · Classic');

  await player.press('Enter a position');
  await paste(player, 'oo.o\n....\n....');
  await player.sees('#editor-message', /more than one way/);
  await page.fill('#paste-peg', 'o');
  await page.fill('#paste-hole', '.');
  await player.press('Play this position');
  await player.sees('#caption', 'Own board · Own position');
  assert.deepEqual(await player.pegs(), ['a1', 'b1', 'd1']);
  await player.followHint();
  await player.followHint();
  await player.sees('#victory', /You won!/);
});
