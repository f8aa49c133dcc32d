// The list of moves, and the review of a lost game.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { visit } from './harness.js';
import { CENTRAL, CROSS, LOST, SMALL_TOWER } from './player.js';

const reviews = ({ requests }) => requests.filter(({ route }) => route.endsWith('/review'));
const labelled = (player, words) => player.marked(`[aria-label*="${words}"]`);

visit('each of the player’s moves leads to its position, and none is lost by looking', {}, async (player) => {
  const { page } = player;
  await player.open(CENTRAL);
  await player.hasNo('#moves');
  await player.pick('d2', 'd4');
  const first = await player.pegs();
  await player.pick('f3', 'd3', 'e1', 'e3');
  const last = await player.pegs();
  await player.sees('#moves', /^64 → 44\s+56 → 54\s+75 → 55$/);
  await page.locator('#moves button').first().click();
  assert.deepEqual(await player.pegs(), first);
  await player.sees('#moves [aria-current]', '64 → 44');
  await player.reload();
  await page.locator('#moves button').last().press('Enter');
  assert.deepEqual(await player.pegs(), last);
  await player.press('Solution');
  await player.hasNo('#moves');
});

visit('a lost Tower’s review marks the move that lost, one that wins, and the stuck tiles', {}, async (player) => {
  await player.open(LOST.tower);
  await player.sees('#message', 'No moves are left.');
  await player.press('Review');
  await player.sees('#message', /^Move 6, 3-0\s\+\s5-0, lost the game\. You could win with \d-\d\s\+\s\d-\d\.$/);
  await player.sees(
    '#detail',
    'After the losing move, the tiles 4-4, 0-2, 1-2, 5-3 can never be taken. At best, 6 tiles would be left.',
  );
  await player.sees('#moves .mistake[aria-label$="the move that lost"]', '3-0 + 5-0');
  assert.deepEqual(await player.marked('.losing:has(.badge.unsolvable)'), ['50', '30']);
  assert.deepEqual(await labelled(player, 'the move that lost'), ['50', '30']);
  assert.deepEqual(await player.marked('.tile:has(.badge.stuck)'), ['44', '02', '12', '53']);

  // The reason stays on show after the move, and coming back asks nothing new.
  await player.press('Redo');
  await player.sees('#light', 'No win');
  assert.deepEqual([await player.marked('.losing'), await labelled(player, 'stuck')], [[], ['44', '02', '12', '53']]);
  await player.press('Review');
  await player.page.click('#language');
  await player.sees('#message', /^Ошибкой был ход 6: 3-0\s\+\s5-0\./);
  await player.sees('#detail', /^После ошибки кости 4-4, 0-2, 1-2, 5-3 снять невозможно/);
  await player.page.click('#language');
  assert.equal(reviews(player).length, 1);

  await player.pick(...(await player.marked('.winning')));
  await player.sees('#left', '16 tiles left');
  await player.sees('#light', 'Still winnable');
  assert.deepEqual([await player.marked('.badge'), await player.page.textContent('#detail')], [[], '']);
  await player.sees('#tries-title', 'Earlier tries at this game: 1');
});

visit('a lost peg game’s review shows the stuck pegs', {}, async (player) => {
  const { page } = player;
  await player.open('#v=1&game=peg&rows=2xoo-2oxo-oxxoooo-xxooooo-ooxoooo-2oxx-2ooo&end=b4');
  await player.pick('c3', 'a3', 'a4', 'c4');
  await player.press('Review');
  await player.sees('#message', /^Move 1, 53\s→\s51, lost the game\. You could win with/);
  await player.sees('#detail', /the pegs on 73, 64 can never jump or be jumped\. At best, 3 pegs would be left\.$/);
  assert.deepEqual(await labelled(player, 'stuck'), ['c1', 'd2']);
  assert.deepEqual(await labelled(player, 'the move that lost'), ['a3', 'c3']);
  assert.equal(await page.locator('#peg :is(.arrow.unsolvable, .arrow.solvable, .badge.stuck)').count(), 4);
  const pegs = await player.pegs();
  const ends = await labelled(player, 'a move that wins');
  await player.pick(...ends.toSorted((one) => (pegs.includes(one) ? -1 : 1)));
  await player.sees('#left', '8 pegs left');
  await player.sees('#light', 'Still winnable');
});

visit('a lost peg game’s review shows the weights, and they prove the loss', {}, async (player) => {
  const { page } = player;
  await player.open(LOST.pagoda);
  await player.press('Review');
  await player.sees('#detail', /the pegs weigh -?\d+ in all/);
  const [total, needed] = (await page.innerText('#detail')).match(/-?\d+/g).map(Number);
  await player.press('Redo');
  const weights = (selector) =>
    page.$$eval(selector, (all) => all.map(({ ariaLabel }) => Number(ariaLabel.match(/weight (-?\d+)/)?.[1] ?? 0)));
  const sum = (await weights('#peg .filled')).reduce((one, other) => one + other);
  assert.deepEqual([sum, await weights('#peg .end')], [total, [needed]]);
  assert.ok(total < needed);
  assert.deepEqual(
    await page.locator('#peg .weight').allTextContents(),
    (await weights('#peg .hole')).filter(Boolean).map((weight) => String(weight).replace('-', '−')),
  );
});

visit('a review says when there is no short reason, and asks only about the move in doubt', {}, async (player) => {
  await player.open(`${CENTRAL}&moves=d2d4-d5d3-b4d4`);
  await player.sees('#light', 'Still winnable');
  await player.pick('d3', 'd5');
  await player.sees('#light', 'No win');
  await player.pick('c2', 'c4');
  await player.press('Review');
  await player.sees('#detail', /every line of play fails, but no short reason was found/);
  assert.deepEqual(reviews(player)[0].body.moves, ['d3-d5']);
});

visit('a deal that could never be won says so, and why', {}, async (player) => {
  const never = '#v=1&game=tower&columns=100021-112022';
  await player.open(`${never}&moves=1011`);
  await player.press('Review');
  await player.sees('#message', 'This game could not be won from the start.');
  await player.sees('#detail', 'The tile 0-0 can never be taken. At best, 2 tiles would be left.');
  assert.deepEqual([await player.marked('.tile.stuck'), await player.marked('.losing')], [['00'], []]);

  await player.open('#v=1&game=tower&columns=0001-11-5556-66');
  await player.sees('#message', 'This layout can never be won.');
  await player.sees('#detail', /^The 3 tiles with a lock can pair only with each other/);

  // With the light off, nothing gives it away.
  await player.page.uncheck('#light-switch');
  await player.sees('#message', /^Pick two/);
  assert.deepEqual([await player.marked('.badge'), await player.page.textContent('#detail')], [[], '']);
});

visit('a review that the search left open names no mistake, and one with no reason gives none', {}, async (player) => {
  const { page } = player;
  let json = { status: 'solvable', steps: [{ status: 'unknown' }, { status: 'unsolvable' }] };
  await page.route('**/peg/review', (route) => route.fulfill({ json }));
  await player.open(`${CROSS}&moves=d4d6-d2d4`);
  await player.press('Review');
  await player.sees('#message', /^This is the last position known to be winnable/);
  assert.equal(await page.locator('.mistake, .arrow').count(), 0);

  json = { status: 'solvable', steps: [{ status: 'unknown' }] };
  await player.press('Redo');
  await player.press('Review');
  await player.sees('#message', /^Move 1, 44\s→\s24, lost the game/);
  assert.equal(await page.textContent('#detail'), '');
});

visit('a review is help in a series only while a move is left', {}, async (player) => {
  const json = { seed: 'small', columns: [[[1, 0], [0, 0], [2, 1]], [[1, 1], [0, 2], [2, 2]]] }; // prettier-ignore
  await player.page.route('**/tower/deal*', (route) => route.fulfill({ json }));
  await player.open(SMALL_TOWER);
  await player.press('Series of ten');
  await player.sees('#caption', 'Game 1 of 10');
  await player.pick('10', '21');
  await player.press('Review');
  await player.sees('#detail', 'After the losing move, no move is left.');
  await player.pick('10', '11', '00', '02', '21', '22');
  await player.sees('#series-score', 'Won 1 of 1 so far.');

  await player.page.click('#victory-next');
  await player.sees('#caption', 'Game 2 of 10');
  await player.pick('10', '11');
  await player.press('Review my moves');
  await player.sees('#message', /^No need to go back/);
  await player.pick('00', '02', '21', '22');
  await player.sees('#series-score', 'Won 2 of 2 so far. With help: 1.');
});

visit('the Tower’s tips have the win rates of docs/rules.md, in both languages', {}, async (player) => {
  const rules = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  const plays = [
    'any legal move',
    'from the tallest columns',
    'the move that leaves',
    'from the tallest columns, unless',
  ];
  const rates = plays.map((play) => rules.match(new RegExp(`\\| ${play}[^|]*\\| (\\d+%)`))[1]);
  await player.open(SMALL_TOWER);
  for (const heading of ['Tips', 'Советы']) {
    await player.page.click('#show-rules');
    await player.sees('#rules h3', heading);
    assert.deepEqual((await player.page.innerText('#rules')).match(/\d+%/g), rates);
    await player.page.keyboard.press('Escape');
    await player.page.click('#language');
  }
});
