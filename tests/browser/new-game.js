// The New game card: it deals when asked to, and keeps what the player has put in it.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, eventually } from './player.js';

const deals = ({ requests }) => requests.filter(({ route }) => route === '/peg/deal').length;

async function dealHard(player) {
  await player.open(CENTRAL);
  await player.choose('Puzzle', 'Dealt puzzle');
  await player.choose('Difficulty', 'Hard');
  await player.page.fill('#peg-seed', 'club');
  await player.press('Deal');
  await player.sees('#caption', 'English · Dealt puzzle · Hard');
}

visit('the fields of a deal are filled in any order, and only Deal deals', {}, async (player) => {
  const { page } = player;
  const steps = [
    () => player.choose('Board', 'French'),
    () => player.choose('Difficulty', 'Hard'),
    () => page.fill('#peg-count', '9'),
    () => page.fill('#peg-seed', 'club'),
    () => page.check('#peg-unique'),
  ];
  for (const order of [steps, steps.toReversed()]) {
    await player.open(CENTRAL);
    await player.reload();
    player.requests.length = 0;
    await player.choose('Puzzle', 'Dealt puzzle');
    for (const step of order) await step();
    await player.sees('#peg-undealt', /^Not dealt yet/);
    assert.deepEqual([deals(player), await page.innerText('#caption')], [0, 'English · Classic']);
    await player.press('Deal');
    await player.sees('#caption', 'French · Dealt puzzle · Hard');
    await player.hasNo('#peg-undealt');
    assert.deepEqual(
      await player.pegs(),
      await player.dealt('board=french&difficulty=hard&pegs=9&seed=club&unique=true'),
    );
  }
});

visit('a change of board or grade keeps what was typed, and drops only a copied number', {}, async (player) => {
  const { page } = player;
  const fields = async () => [
    await player.chosen('#peg-difficulty'),
    await page.inputValue('#peg-count'),
    await page.inputValue('#peg-seed'),
  ];
  await dealHard(player);
  await page.fill('#peg-count', '9');
  await player.press('Deal');
  await player.sees('#left', '9 pegs left');
  await page.check('#peg-unique');
  await player.choose('Board', 'Triangle of 21');
  assert.deepEqual(await fields(), ['Hard', '9', 'club']);
  await player.choose('Puzzle', 'Classic');
  await player.sees('#caption', 'Triangle of 21 · Classic');
  await player.choose('Puzzle', 'Dealt puzzle');
  assert.deepEqual(await fields(), ['Hard', '9', 'club']);

  await player.resume('9 pegs left');
  await player.choose('Difficulty', 'Easy');
  assert.deepEqual(await fields(), ['Easy', '', 'club']);
});

visit('the switch for diagonal jumps keeps a dealt puzzle, by click or by Enter', {}, async (player) => {
  const { page } = player;
  await dealHard(player);
  const pegs = await player.pegs();
  await page.press('#peg-diagonals', 'Enter');
  await player.sees('#caption', 'English · Own position · diagonals');
  assert.deepEqual(await player.pegs(), pegs);
  await page.uncheck('#peg-diagonals');
  await player.sees('#seed', 'Seed club');
  assert.deepEqual(await player.pegs(), pegs);

  await player.open(CROSS);
  await page.press('#peg-diagonals', 'Enter');
  await player.sees('#caption', 'English · Cross · diagonals');
  assert.equal(deals(player), 1);
});

visit('today’s deal comes back with its own end hole', {}, async (player) => {
  await player.page.clock.setFixedTime('2031-03-04T12:00:00Z');
  await player.open(CENTRAL);
  await player.press('Today’s deal');
  await player.followHint();
  await player.choose('End hole', '44');
  await player.sees('#light', 'No win');
  await player.reload();
  await player.press('Today’s deal');
  await player.sees('#caption', 'English · Today’s deal · Hard');
  await player.sees('#light', 'Still winnable');
  await player.sees('#left', '8 pegs left');
  assert.equal(await player.chosen('#peg-end'), 'Left to the dealer');
});

visit('with a slow dealer, the arrow keys pass “Dealt puzzle”, and typing outlasts the deal', {}, async (player) => {
  const { page } = player;
  const held = [];
  await page.route('**/peg/deal*', (route) => held.push(route));
  await player.open(`${CENTRAL}&moves=d2d4`);
  await player.sees('#caption', 'English · Classic');
  for (const key of ['ArrowDown', 'ArrowUp']) await page.press('#peg-puzzle', key);
  await player.sees('#left', '31 pegs left');
  for (const key of ['ArrowDown', 'ArrowDown']) await page.press('#peg-puzzle', key);
  await player.sees('#caption', /^English · (?!Classic|Dealt)/);

  await player.choose('Puzzle', 'Dealt puzzle');
  await page.fill('#peg-seed', 'first');
  await page.press('#peg-seed', 'Enter');
  await page.fill('#peg-seed', 'second');
  await eventually(() => assert.equal(held.length, 1));
  await held[0].continue();
  await player.sees('#seed', 'Seed first');
  assert.equal(await page.inputValue('#peg-seed'), 'second');
});

visit('a refused deal advises only what can be changed', { failures: true }, async (player) => {
  const { page } = player;
  await dealHard(player);
  await player.choose('Board', 'Triangle of 10');
  await player.press('Deal');
  await player.sees('#caption', 'Triangle of 10 · Dealt puzzle · Hard');
  await player.choose('Difficulty', 'Expert');
  await player.press('Deal');
  await player.sees('#trouble-text', /^No puzzle of that difficulty/);
  assert.equal(await player.chosen('#peg-difficulty'), 'Hard');
  await player.hasNo('#retry');
  await player.choose('Difficulty', 'Any winnable');
  await player.hasNo('#trouble');

  // The middle hole of this board cannot be reached, and the fields of a deal are not on show.
  await player.open('#v=1&game=peg&lattice=triangular&rows=o-oo-oxo-oooo&end=b3');
  await player.reload();
  await player.sees('#caption', /^Triangle of 10/);
  await player.press('Deal a puzzle');
  await player.sees('#trouble-text', /^No puzzle could be dealt for that end hole/);
  assert.ok(await page.isVisible('#peg-count'));
  await player.choose('End hole', 'Left to the dealer');
  await player.press('Deal');
  await player.sees('#left', '5 pegs left');
});
