import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { SMALL_TOWER, eventually } from './player.js';

const SMALL_TILES = ['10', '00', '21', '11', '02', '22'];

visit('a Tower is entered by clicking and typing', {}, async (player) => {
  await player.openEditor();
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
  await player.openEditor(SMALL_TOWER);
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

visit('a Tower is pasted, as rows or as columns', {}, async (player) => {
  await player.openEditor();
  await player.paste('1–0\t1–1\r\n0–0\t0–2\r\n2–1\t2–2\r\n');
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

/** What each slot shows, by counting its pips, in rows. */
function slots({ page }) {
  return page.$$eval('.slot', (all) => {
    const pips = (half) => (half.matches('.missing') ? '?' : half.children.length);
    const cells = all.map(
      (slot) => ([...slot.querySelectorAll('.half')].map(pips).join('') || '.') + (slot.matches('.slip') ? '!' : ''),
    );
    const rows = Array.from({ length: 7 }, (_, row) => cells.slice(4 * row, 4 * row + 4).join(' '));
    return rows
      .map((row) => row.replace(/( ?\.)+$/, ''))
      .join('\n')
      .trimEnd();
  });
}

visit('the Tower’s editor opens empty, and can take the current game', {}, async (player) => {
  await player.openEditor(`${SMALL_TOWER}&moves=1011`);
  assert.equal(await slots(player), '');
  await player.page.keyboard.type('2200');
  assert.equal(await slots(player), '22 00');
  await player.press('Copy the current game');
  assert.equal(await slots(player), '\n00 02\n21 22');
  await player.press('Play this position');
  await player.press('Enter a position');
  assert.equal(await slots(player), '');
});

visit('Backspace and Turn over change the tile just entered, on an empty board or a full one', {}, async (player) => {
  const { keyboard } = player.page;
  await player.openEditor(SMALL_TOWER);
  await keyboard.type('1234');
  await player.press('Turn over');
  await keyboard.type('56');
  assert.equal(await slots(player), '12 43 56');
  await keyboard.press('Backspace');
  await keyboard.press('Backspace');
  await keyboard.type('66');
  assert.equal(await slots(player), '12 66');

  await player.press('Copy the current game');
  await keyboard.type('56');
  await player.press('Turn over');
  assert.equal(await slots(player), '65 11\n00 02\n21 22');
  await keyboard.press('Backspace');
  assert.equal(await slots(player), '. 11\n00 02\n21 22');
});

visit('Esc and a reload keep a draft, and Clear and Cancel can be undone', {}, async (player) => {
  const { page } = player;
  await player.openEditor(SMALL_TOWER);
  await page.keyboard.type('12345');
  await page.keyboard.press('Escape');
  await player.press('Enter a position');
  assert.equal(await slots(player), '12 34 5?');
  await page.fill('#paste', '6-6');
  await player.reload();
  await player.press('Enter a position');
  await page.keyboard.type('6');
  assert.deepEqual([await slots(player), await page.inputValue('#paste')], ['12 34 56', '6-6']);

  await player.press('Clear');
  await player.press('Undo the last edit');
  await player.press('Cancel');
  await player.press('Enter a position');
  assert.equal(await slots(player), '');
  await player.press('Undo the last edit');
  assert.equal(await slots(player), '12 34 56');
});

visit('a paste with a slip goes onto the board, marked, and is mended there', { failures: true }, async (player) => {
  await player.openEditor(SMALL_TOWER);
  const slips = [
    ['1-0 1-1\n0-0 0-1', '10! 11\n00 01!', /^The tile 1-0 is there more than once/],
    ['[[[1,0],[1,1]],[[0,0],[9,2]]]', '10 11\n00 ??!', /^“9-2” in column 2, row 2/],
    ['1-0,1-1\r\n,0-2\r\n2-1,2-2', '10 11\n.! 02\n21 22', /^Column 1 has a gap/],
    ['1-0\t1-1\n0-0\t02-Feb', '10 11\n00 ??!', /^“02-Feb” in column 2, row 2/],
    ['[1|0] [1|1]\n[0|0]\n[2|1] [2|2]', '10 11\n00 ??!\n21 22', /^Row 2 is shorter/],
    ['My deal\n1-0 1-1\n0-0 8-2', '10 11\n00 ??!', /^“8-2” in column 2, row 2/],
    ['1-0 1-1\n0 0 0-2', '10 11\n??! 02', /^“0 0” in column 1, row 2/],
    ['1-0 1-1\n0-0 7-2\n2-1 2-2', '10 11\n00 ??!\n21 22', /^“7-2” in column 2, row 2 is not a tile\.$/],
  ];
  for (const [text, board, message] of slips) {
    await player.paste(text);
    await player.sees('#editor-message', message);
    assert.equal(await slots(player), board);
    await player.press('Play this position');
    await player.sees('#editor-message', message);
  }
  for (const key of ['0', '2']) await player.press(key);
  await player.hasNo('#editor-message');
  await player.press('Play this position');
  assert.deepEqual(await player.tiles(), SMALL_TILES);
});

visit('four lines of seven are columns, and seven of four are rows', { failures: true }, async (player) => {
  const { columns } = await player.ask('/tower/deal?seed=lines');
  const write = (lines) => lines.map((tiles) => tiles.map((tile) => tile.join('-')).join(' ')).join('\n');
  const rows = columns[0].map((_, row) => columns.map((tiles) => tiles[row]));
  await player.openEditor(SMALL_TOWER);
  for (const [lines, direction] of [
    [columns, 'a column, top down'],
    [rows, 'a row, left to right'],
  ]) {
    await player.press('Clear');
    await player.paste(write(lines));
    await player.sees('#editor-message', /^The text was read/);
    assert.equal(await slots(player), write(rows).replaceAll('-', ''));
    assert.equal(await player.chosen('#paste-lines'), direction);
  }

  await player.paste(write(columns.with(3, columns[3].with(6, columns[0][0]))));
  await player.sees('#editor-message', new RegExp(`Missing: ${columns[3][6].toSorted().toReversed().join('-')}\\.$`));
});

visit('tiles are typed with any separators, and Enter ends a row', {}, async (player) => {
  const { keyboard } = player.page;
  await player.openEditor(SMALL_TOWER);
  for (const [keys, board] of [
    ['11 14 22 36', '11 14 22 36'],
    ['1-1, 1|4; 2:2  3/6\n\n00', '11 14 22 36\n00'],
    ['[1, 1] (1 4) 2 - 2', '11 14 22'],
    ['10 11\n00 02 \n. 22', '10 11\n00 02\n. 22'],
    ['11 4 22 36', '11 4?! 22 36'],
    ['11 17 72 36', '11 ??! ??! 36'],
    ['1114x236', '11 14 ??! 36'],
    ['00\n01\n02\n03\n04\n05\n06\n11', '00\n01\n02\n03\n04\n05\n06'],
    ['11 14 22 3\n00', '11 14 22 3?!\n00'],
  ]) {
    // The focus is left on this button, which a space must not press again.
    await player.press('Clear');
    await keyboard.type(keys);
    assert.equal(await slots(player), board, keys);
  }
  // After an arrow key, Enter ends no row.
  await keyboard.press('ArrowUp');
  await keyboard.press('ArrowRight');
  await keyboard.type('\n55');
  assert.equal(await slots(player), '11 55 22 3?!\n00');
  await player.press('Clear');
  await keyboard.type('11 74');
  await player.press('Play this position');
  await player.sees('#editor-message', '“74” in column 2, row 1 is not a tile.');
});

async function dealtRows(player) {
  const { columns } = await player.ask('/tower/deal?seed=typed&solvable=true');
  const tiles = columns.map((column) => column.map((tile) => tile.join('')));
  return { columns: tiles, rows: tiles[0].map((_, row) => tiles.map((column) => column[row])) };
}

const written = (lines) => lines.map((tiles) => tiles.join(' ')).join('\n');

visit('a whole deal is typed row by row, and a tile too many is not dropped in silence', {}, async (player) => {
  const { columns, rows } = await dealtRows(player);
  await player.openEditor(SMALL_TOWER);
  await player.page.keyboard.type(`${written(rows)}\n1`);
  await player.sees('#editor-message', 'There is no free place after this one.');
  await player.press('Play this position');
  assert.deepEqual(await player.tiles(), columns.flat());
  await player.sees('#light', 'Still winnable');
});

visit('a tile that was left out is named, and is inserted in its place', { failures: true }, async (player) => {
  const { columns, rows } = await dealtRows(player);
  const left = rows[2][1];
  const name = [...left].sort().reverse().join('-');
  const without = (lines) => written(lines.map((tiles) => tiles.filter((tile) => tile !== left)));
  for (const enter of [
    () => player.page.keyboard.type(without([rows.flat()])),
    () => player.paste(without(columns)).then(() => player.sees('#editor-message', /^The text was read/)),
  ]) {
    await player.openEditor(SMALL_TOWER);
    await enter();
    await player.press('Play this position');
    await player.sees('#editor-message', new RegExp(`^The tile ${name} is missing`));
    await player.page.locator('.slot').nth(9).click();
    await player.press('Insert');
    if (left[0] < left[1]) await player.press('Turn over');
    await player.press('Play this position');
    assert.deepEqual(await player.tiles(), columns.flat());
  }

  await player.press('Enter a position');
  await player.page.keyboard.type('11 14 22');
  await player.press('Play this position');
  await player.sees('#editor-message', /^Tiles go in pairs, so 3 cannot be cleared/);
  await player.press('Play this position');
  await player.sees('#left', '3 tiles left');
});

visit('pasting, undoing and typing work wherever the focus is in the editor', {}, async (player) => {
  const { keyboard } = player.page;
  await player.openEditor(SMALL_TOWER);
  await keyboard.type('11 14');
  await keyboard.press('ControlOrMeta+Z');
  assert.equal(await slots(player), '11 1?');
  await player.press('Undo the last edit');
  await keyboard.type('25 36');
  assert.equal(await slots(player), '11 25 36');
  await player.page.click('#editor-title');
  await player.page.evaluate(() => navigator.clipboard.writeText('6-6 6-5\n0-0 0-5'));
  await keyboard.press('ControlOrMeta+V');
  await player.sees('#editor-message', /^The text was read/);
  assert.equal(await slots(player), '66 65\n00 05');
  await keyboard.press('ControlOrMeta+Z');
  assert.equal(await slots(player), '11 25 36');
});

visit('each tab keeps its own draft, and a new tab gets the latest', {}, async (first) => {
  await first.open(SMALL_TOWER);
  const second = await first.newTab();
  for (const tab of [first, second]) await tab.press('Enter a position');
  await first.page.keyboard.type('12 34');
  await eventually(async () => assert.equal(await slots(second), '12 34'));
  await second.press('Clear');
  await second.page.keyboard.type('55 56');
  await first.reload();
  await first.press('Enter a position');
  assert.equal(await slots(first), '12 34');

  await second.press('Play this position');
  await second.sees('#left', '2 tiles left');
  const third = await first.newTab();
  await third.press('Enter a position');
  await eventually(async () => assert.equal(await slots(third), '12 34'));
});

visit('Play says at once that it waits for the server, and the editor stays usable', {}, async (player) => {
  await player.openEditor(SMALL_TOWER);
  await player.page.route('**/tower/verify', () => {});
  await player.page.fill('#paste', '6-6 6-5');
  await player.press('Play this position');
  await player.sees('#editor-message', 'Reading the text…');
  await player.press('1');
  await player.sees('#editor-message', /^The text has not been read/);
});
