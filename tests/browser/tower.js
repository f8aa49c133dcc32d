import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { SMALL_TOWER, eventually } from './player.js';

const tilesOf = (deal) => deal.columns.flat().map((tile) => tile.join(''));

visit('a Tower is won by following hints, which cost one request', {}, async (player) => {
  await player.open();
  await player.sees('#light', 'Still winnable');
  for (let left = 28; left > 0; left -= 2) {
    await player.sees('#left', `${left} tiles left`);
    await player.followHint();
  }
  await player.sees('#victory', /You won!/);
  assert.deepEqual(
    player.requests.map(({ route }) => route),
    ['/tower/deal', '/tower/solve'],
  );
  await player.press('New game');
  await player.sees('#left', '28 tiles left');
});

visit('tiles are drawn with their pips, and only outer halves are open', {}, async (player) => {
  await player.open('#v=1&game=tower&columns=635401-22');
  const halves = await player.page
    .locator('.tile .half')
    .evaluateAll((all) =>
      all.map((half) => `${half.children.length}${getComputedStyle(half).backgroundImage === 'none' ? '' : ' open'}`),
    );
  assert.deepEqual(halves, ['6 open', '3', '5', '4', '0', '1 open', '2 open', '2 open']);
});

visit('a losing Tower move is flagged, and the way back is found', {}, async (player) => {
  await player.open(SMALL_TOWER);
  await player.sees('#light', 'Still winnable');
  await player.pick('10', '21');
  await player.sees('#light', 'No win');
  await player.press('Review my moves');
  await player.sees('#message', /^Move 1, .* lost the game/);
  await player.sees('#light', 'Still winnable');
  assert.equal((await player.tiles()).length, 6);
});

visit('safe and losing Tower moves are marked on request', {}, async (player) => {
  await player.open(SMALL_TOWER);
  await player.press('Mark moves');
  await player.sees('#options', /^1-0 \+ 1-1\s+safe\s+1-0 \+ 2-1\s+loses\s+1-1 \+ 2-1\s+loses$/);
  const badge = (tile) => player.page.getAttribute(`[data-tile="${tile}"] .badge`, 'class');
  assert.deepEqual([await badge('10'), await badge('21')], ['badge mixed', 'badge unsolvable']);
  await player.pick('10');
  assert.deepEqual([await badge('11'), await badge('21')], ['badge solvable', 'badge unsolvable']);
  await player.press('Mark moves');
  assert.equal(await player.page.locator('#table .badge').count(), 0);
});

visit('an illegal pair is refused in words; undo, redo and restart work', {}, async (player) => {
  await player.open(SMALL_TOWER);
  await player.page.click('[data-tile="00"]', { force: true });
  await player.sees('#message', /^That tile is covered/);
  await player.pick('10', '22');
  await player.sees('#message', 'No other open tile shows that number.');
  await player.pick('10', '11', '00', '02');
  assert.deepEqual(await player.tiles(), ['21', '22']);
  await player.press('Undo');
  assert.deepEqual(await player.tiles(), ['00', '21', '02', '22']);
  await player.press('Restart');
  await player.press('Redo');
  await player.press('Redo');
  await player.pick('22', '21');
  await player.sees('#victory', /You won!/);
});

visit('Towers are dealt by difficulty, by seed and by date', { timezoneId: 'Pacific/Auckland' }, async (player) => {
  await player.page.clock.setFixedTime('2031-03-04T20:00:00Z');
  await player.open();
  await player.choose('Difficulty', 'Hard');
  await player.page.fill('#tower-seed', ' ёж & co ');
  await player.press('Deal');
  await player.sees('#seed', 'Seed ёж & co');
  await player.sees('#caption', 'Tower · Hard');
  const hard = await player.ask(`/tower/deal?difficulty=hard&seed=${encodeURIComponent('ёж & co')}`);
  assert.deepEqual(await player.tiles(), tilesOf(hard));

  await player.press('Today’s deal');
  await player.sees('#seed', 'Seed 2031-03-05');
  assert.deepEqual(await player.tiles(), tilesOf(await player.ask('/tower/deal?seed=2031-03-05&solvable=true')));

  await player.page.fill('#tower-seed', 'ё'.repeat(65));
  await player.press('Deal');
  assert.match(await player.page.$eval('#tower-seed', (field) => field.validationMessage), /too long/);
});

visit('the solution is stepped, animated and copied', { reducedMotion: 'no-preference' }, async (player) => {
  await player.open(SMALL_TOWER);
  await player.press('Solution');
  await player.sees('#message', 'Next: 1-0 + 1-1');
  await player.press('Step');
  await player.sees('#solution-progress', '1 of 3');
  await player.press('Back');
  await player.sees('#left', '6 tiles left');
  await player.press('Copy as text');
  await player.sees('#toast', 'Copied');
  const moves = await player.clipboard();
  assert.equal((await player.ask('/tower/verify', { columns: ['10 00 21', '11 02 22'], moves })).won, true);
  await player.press('Play');
  await player.sees('#solution-progress', '3 of 3');
  await player.sees('#light', 'Won');
});

visit('with no solution, the reason is given in words', {}, async (player) => {
  await player.open('#v=1&game=tower&columns=100021-112022');
  await player.press('Solution');
  await player.sees('#reason', /ruled out every line of play/);
  await player.pick('10', '11');
  await player.press('Review my moves');
  await player.sees('#message', 'This game could not be won from the start.');
  await player.open('#v=1&game=tower&columns=1000-11');
  await player.sees('#reason', /an odd number/);
});

visit('the light can be turned off, stays off, and then asks nothing', {}, async (player) => {
  const { page } = player;
  await player.open(SMALL_TOWER);
  await player.sees('#light', 'Still winnable');
  await page.getByRole('switch').uncheck();
  await eventually(async () => assert.equal(await page.isVisible('#light'), false));
  player.requests.length = 0;
  await page.reload();
  await player.pick('10', '11');
  assert.equal(await page.isVisible('#light'), false);
  assert.equal(await page.textContent('#reason'), '');
  await player.press('Hint');
  await player.sees('#message', /^Hint: /);
  assert.equal(player.requests.length, 1);
});
