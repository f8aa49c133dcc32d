import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS } from './player.js';

// A diagram is first tried on the board shown, which the server may refuse.
const PASTING = { failures: true };

const draft = ({ page }) => page.$$eval('#draft .filled', (holes) => holes.map((hole) => hole.dataset.hole).join(' '));

visit('a peg position is entered by clicking', {}, async (player) => {
  await player.openEditor(CENTRAL);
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

visit('a peg diagram is pasted, on any board, and a guess is said to be one', PASTING, async (player) => {
  const { page } = player;
  await player.openEditor(CENTRAL);
  await player.paste('    0\r\n   1 1\r\n  1 1 1\r\n 1 1 1 1\r\n1 1 1 1 1\r\n');
  await player.sees('#editor-message', /^The text was read/);
  await player.press('Play this position');
  await player.sees('#caption', 'Triangle of 15 · Classic');

  await player.press('Enter a position');
  await player.paste('oo.o\n....\n....');
  await player.sees('#editor-message', /“o” was taken for a peg/);
  await page.fill('#paste-peg', 'o');
  await page.fill('#paste-hole', '.');
  await player.press('Play this position');
  await player.sees('#caption', 'Own board · Own position');
  assert.deepEqual(await player.pegs(), ['a1', 'b1', 'd1']);
  await player.followHint();
  await player.followHint();
  await player.sees('#victory', /You won!/);
});

/** Winnable only by a jump into b2, which the French board has and the English lacks. */
const GRID = '.......\n..xx...\n.x.....\n.......\n.......\n.......\n.......';

visit('a paste keeps the chosen board and end hole', PASTING, async (player) => {
  await player.openEditor(CENTRAL);
  await player.choose('Board', 'French');
  await player.choose('End hole', '42');
  await player.paste(GRID);
  await player.sees('#editor-message', 'The text was read. Check the board.');
  assert.deepEqual([await player.chosen('#draft-board'), await player.chosen('#draft-end')], ['French', '42']);

  await player.paste('x.x\nxxx');
  await player.sees('#editor-message.fault', /French/i);
  await player.press('Play this position');
  assert.deepEqual([await player.chosen('#draft-board'), await draft(player)], ['French', 'c2 d2 b3']);

  await player.paste(GRID);
  await player.press('Play this position');
  await player.sees('#caption', 'French · Own position');
  await player.sees('#light', 'Still winnable');
  assert.equal(await player.chosen('#peg-end'), '42');
});

visit('a paste that changes the board says so, and what became of the end hole', PASTING, async (player) => {
  await player.openEditor(CENTRAL);
  await player.choose('End hole', '74');
  await player.page.fill('#paste', 'xx.');
  await player.press('Play this position');
  await player.sees('#editor-message', /The board is now: Own board\. This board lacks your end hole/);
  assert.equal(await player.chosen('#draft-end'), 'Anywhere');
});

visit('one position gets one verdict, by pointer or pasted, whatever the last game’s end hole', {}, async (player) => {
  const byPointer = async () => {
    await player.press('Clear');
    for (const hole of ['a3', 'b3']) await player.page.click(`#draft [data-hole="${hole}"]`);
  };
  const pasted = () => player.paste('  ...\n  ...\nxx.....\n.......\n.......\n  ...\n  ...');
  for (const enter of [byPointer, pasted]) {
    await player.openEditor(CROSS);
    assert.equal(await player.chosen('#draft-end'), 'Anywhere');
    await enter();
    await player.press('Play this position');
    await player.sees('#left', '2 pegs left');
    await player.sees('#light', 'Still winnable');
  }
  await player.openEditor(CROSS);
  await player.press('Copy the current game');
  assert.equal(await player.chosen('#draft-end'), '44');
});

visit('changing the board keeps the pegs, even by way of one that is too small', {}, async (player) => {
  await player.openEditor(CROSS);
  await player.choose('End hole', '44');
  await player.choose('Board', 'French');
  assert.equal(await draft(player), 'd2 c3 d3 e3 d4 d5');
  await player.choose('Board', 'Triangle of 15');
  await player.sees('#editor-message', /^This board has no room for 3 pegs/);
  await player.choose('Board', 'Wiegleb');
  assert.deepEqual([await draft(player), await player.chosen('#draft-end')], ['e3 d4 e4 f4 e5 e6', '55']);
  await player.hasNo('#editor-message');
});

visit('one symbol is enough, and symbols do not outlast their text', PASTING, async (player) => {
  const { page } = player;
  await player.openEditor(CROSS);
  for (const [field, symbol, text] of [
    ['#paste-peg', 'A', 'AABA\nBBBB'],
    ['#paste-hole', 'x', '..x.\nxxxx'],
    ['#paste-peg', 'O', 'OOoO\noooo'],
    ['#paste-peg', '0', '[[0, 0, 1, 0, -1], [1, 1, 1, 1, 1]]'],
    ['#paste-peg', '.', '..x.\nxxxx'],
  ]) {
    await player.press('Clear');
    for (const each of ['#paste-peg', '#paste-hole']) await page.fill(each, each === field ? symbol : '');
    await player.paste(text);
    await player.sees('#editor-message', /^The text was read/);
    assert.equal(await draft(player), 'a1 b1 d1', text);
  }
  await player.paste('xx.x\n....');
  await player.sees('#editor-message', /^The text was read/);
  assert.deepEqual([await draft(player), await page.inputValue('#paste-peg')], ['a1 b1 d1', '']);

  await page.fill('#paste-hole', '.');
  await player.press('Play this position');
  await player.hasNo('#editor');
  await player.press('Enter a position');
  assert.equal(await page.inputValue('#paste-hole'), '');
});

visit('a peg draft outlasts Esc and a reload, with its board and end hole', {}, async (player) => {
  await player.openEditor(CROSS);
  await player.choose('Board', 'French');
  await player.choose('End hole', '62');
  await player.press('Clear');
  await player.page.click('#draft [data-hole="f6"]');
  await player.page.keyboard.press('Escape');
  await player.reload();
  await player.press('Enter a position');
  assert.deepEqual([await draft(player), await player.chosen('#draft-end')], ['f6', '62']);
});

visit('a board wider than the alphabet is pasted, played and reloaded', PASTING, async (player) => {
  await player.openEditor(CROSS);
  await player.paste(`A long one\n${'.'.repeat(25)}xx.x`);
  await player.sees('#editor-message', /“A long one” was skipped/);
  await player.choose('End hole', '1,27');
  await player.press('Play this position');
  await player.followHints(2);
  await player.reload();
  assert.deepEqual(await player.pegs(), ['aa1']);
  await player.sees('#victory', /You won!/);
});

visit('a typed diagram is played, whatever is chosen after it', PASTING, async (player) => {
  const { page } = player;
  for (const [choose, caption] of [
    [() => player.choose('End hole', '42'), 'French · Own position'],
    [() => page.check('#draft-diagonals'), 'French · Own position · diagonals'],
    [() => player.choose('Board', 'English').then(() => player.choose('Board', 'French')), 'French · Own position'],
  ]) {
    await player.open(CENTRAL);
    await player.choose('Board', 'French');
    await player.press('Enter a position');
    await page.fill('#paste', GRID);
    await choose();
    await player.press('Play this position');
    await player.sees('#caption', caption);
    assert.deepEqual(await player.pegs(), ['c2', 'd2', 'b3']);
  }
});

visit(
  'a typed diagram of one board is carried to another that is chosen, and that is said',
  PASTING,
  async (player) => {
    await player.openEditor(CENTRAL);
    await player.page.fill('#paste', '  ...\n  ...\nxx.....\n.......\n.......\n  ...\n  ...');
    await player.choose('Board', 'Wiegleb');
    await player.press('Play this position');
    await player.sees('#editor-message', /The diagram is of another board, English\./);
    await player.press('Play this position');
    await player.sees('#caption', 'Wiegleb · Own position');
    assert.deepEqual(await player.pegs(), ['b4', 'c4']);
  },
);

visit('a diagram is pasted onto the board itself, and that is undone by key', {}, async (player) => {
  const { page } = player;
  await player.openEditor(CROSS);
  await page.evaluate(() => navigator.clipboard.writeText('  ...\n  ...\nxx.....\n.......\n.......\n  ...\n  ...'));
  await page.keyboard.press('ControlOrMeta+V');
  await player.sees('#editor-message', /^The text was read/);
  assert.equal(await draft(player), 'a3 b3');
  await page.keyboard.press('ControlOrMeta+Z');
  await player.press('Play this position');
  await player.sees('#left', '6 pegs left');
});
