import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, eventually } from './player.js';

visit('the central peg game is won by following hints, which cost one request', {}, async (player) => {
  await player.open();
  await player.press('Peg solitaire');
  await player.sees('#caption', 'English · Classic');
  await player.sees('#light', 'Still winnable');
  await player.followHints(28);
  for (let left = 4; left > 1; left -= 1) await player.followHint();
  await player.sees('#victory', /You won!/);
  assert.deepEqual(await player.pegs(), ['d4']);
  assert.equal(player.requests.filter(({ route }) => route === '/peg/solve').length, 1);
});

visit('a losing jump is marked, flagged, and taken back from several moves on', {}, async (player) => {
  await player.open(CROSS);
  await player.press('Mark moves');
  await player.sees('#options', /^54 → 56\s+safe\s+54 → 52\s+safe\s+\d\d → \d\d\s+loses\s+\d\d → \d\d\s+loses$/);
  assert.equal(await player.page.locator('#peg .badge.solvable').count(), 2);

  // The shortest way to lose the central game takes four jumps.
  await player.open(CENTRAL);
  await player.pick('d2', 'd4', 'd5', 'd3', 'b4', 'd4');
  await player.sees('#light', 'Still winnable');
  const winnable = await player.pegs();
  await player.pick('d3', 'd5');
  await player.sees('#light', 'No win');
  await player.sees('#reason', /knows every winnable position/);
  await player.pick('c2', 'c4');
  await player.press('Review');
  await player.sees('#message', /^Move 4, 54\s→\s34, lost the game/);
  assert.deepEqual(await player.pegs(), winnable);

  // From a link, nothing is known of the earlier positions, and they have to be searched.
  await player.open(`${CENTRAL}&moves=d2d4-d5d3-b4d4-d3d5-c2c4-f3d3`);
  await player.press('Review my moves');
  await player.sees('#light', 'Still winnable');
  assert.deepEqual(await player.pegs(), winnable);
});

visit('every named board opens on a game that can be won', {}, async (player) => {
  const { page } = player;
  const { boards } = await player.ask('/peg/boards');
  assert.ok(boards.length >= 19);
  await player.open(CROSS);
  for (const { name, holes, lattice } of boards) {
    await page.selectOption('#peg-board', name);
    await player.sees('#left', `${holes - 1} pegs left`);
    assert.notEqual(await player.chosen('#peg-board'), name, 'the page has no words for this board');
    assert.equal(await page.locator('#peg .hole').count(), holes);
    await player.press('Solution');
    await player.sees('#solution-progress', `0 of ${holes - 2}`);
    // The page's names for the holes are the server's.
    await player.press('Copy as text');
    const answer = await player.ask('/peg/verify', {
      board: name,
      pegs: await player.pegs(),
      notation: lattice === 'triangular' ? 'numbered' : 'rowcol',
      moves: await player.clipboard(),
    });
    assert.equal(answer.won, true, name);
  }
});

visit('every figure can be set out, and puzzles are dealt', {}, async (player) => {
  const { page } = player;
  await player.open(CENTRAL);
  const figures = { Cross: 6, Plus: 9, Fireplace: 11, Pyramid: 16, Arrow: 17, Diamond: 24 };
  for (const [figure, pegs] of Object.entries(figures)) {
    await player.choose('Puzzle', figure);
    await player.sees('#caption', `English · ${figure}`);
    await player.sees('#left', `${pegs} pegs left`);
    await player.sees('#light', 'Still winnable');
  }
  await player.choose('Board', 'Triangle of 21');
  await player.choose('Puzzle', 'Dealt puzzle');
  await page.fill('#peg-count', '7');
  await page.fill('#peg-seed', 'seven');
  await player.press('Deal');
  await player.sees('#seed', 'Seed seven');
  const deal = await player.ask('/peg/deal?board=triangle6&pegs=7&seed=seven');
  const drawn = await page
    .locator('#peg .hole')
    .evaluateAll((all) => all.map((hole) => (hole.matches('.filled') ? 'x' : '.')));
  assert.equal(drawn.join(''), deal.position.join('').replaceAll(' ', ''));
  assert.equal(await page.textContent('#peg .end'), deal.end);
  for (let left = 7; left > 1; left -= 1) await player.followHint();
  await player.sees('#victory', /You won!/);
});

visit('start and end holes are chosen, in any notation', {}, async (player) => {
  await player.open(CENTRAL);
  await player.choose('Start hole', '57');
  await player.choose('End hole', '24');
  await player.sees('#light', 'Still winnable');
  assert.equal((await player.pegs()).includes('g3'), false);
  for (const [notation, name] of [
    ['44: row, column', '24'],
    ['d4: letter, row', 'd6'],
    ['17: numbered', '29'],
  ]) {
    await player.choose('Hole labels', notation);
    await player.sees('#peg .end', name);
  }
  await player.choose('End hole', '17');
  await player.sees('#light', 'No win');
  await player.sees('#reason', /three colours/);
});

visit('a lost game still has a best finish', {}, async (player) => {
  await player.open(CROSS.replace('end=d4', 'end=c1'));
  await player.press('Show the best finish');
  await player.sees('#solution-title', 'Best finish. 1 peg left');
  await player.page.locator('.step').last().click();
  await player.sees('#reason', 'One peg is left, but it is not on the end hole.');
  assert.equal(await player.page.isVisible('#victory'), false);
});

visit(
  'an animation pauses, and a move of one’s own ends the solution',
  { reducedMotion: 'no-preference' },
  async (player) => {
    const { page } = player;
    await page.clock.install();
    await player.open(CENTRAL);
    await player.press('Solution');
    await player.press('Play');
    await eventually(async () => assert.ok((await player.pegs()).length <= 30));
    await player.press('Pause');
    const paused = await player.pegs();
    await page.clock.runFor(5000);
    assert.deepEqual(await player.pegs(), paused);

    while ((await page.getAttribute('#previous', 'aria-disabled')) === 'false') await player.press('Back');
    const suggested = await page.getAttribute('#peg .from', 'data-hole');
    await player.pick(suggested === 'd2' ? 'd6' : 'd2', 'd4');
    await player.sees('#left', '31 pegs left');
    assert.equal(await page.isVisible('#solution'), false);
  },
);
