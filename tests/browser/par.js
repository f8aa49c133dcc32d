// The chains played in a peg puzzle, and its par.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS } from './player.js';

const PYRAMID = '#v=1&game=peg&rows=2ooo-2oxo-ooxxxoo-oxxxxxo-xxxxxxx-2ooo-2ooo&end=d4';

const parOf = async (player, figure) => (await player.ask('/peg/solve', { figure, shortest: true })).chains;

visit('chains are counted as they are played, beside par', {}, async (player) => {
  await player.open('#v=1&game=peg&rows=xxoxoox');
  await player.pick('a1', 'c1');
  await player.sees('#score', 'Chains 1');
  await player.pick('c1', 'e1');
  await player.sees('#left', '2 pegs left');
  await player.sees('#score', 'Chains 1');

  const par = await parOf(player, 'cross');
  await player.open(CROSS);
  await player.sees('#score', `Chains 0 · Par ${par}`);
  await player.pick('d3', 'b3', 'd5', 'd3');
  await player.sees('#score', `Chains 2 · Par ${par}`);
  await player.press('Undo');
  await player.sees('#score', `Chains 1 · Par ${par}`);
});

visit('hints keep par, even when first asked for in the middle of a chain', {}, async (player) => {
  const { moves, chains } = await player.ask('/peg/solve', {
    figure: 'pyramid',
    shortest: true,
    notation: 'algebraic',
  });
  await player.open(PYRAMID);
  await player.followHints(15);
  await player.sees('#victory', /You won!/);
  await player.sees('#score', `Chains ${chains} · Par ${chains}`);

  // The mirror image of a best line is one too, and the page has not seen it.
  const mirrored = ([column, row]) => 'gfedcba'['abcdefg'.indexOf(column)] + row;
  const begun = moves.slice(
    0,
    moves.findIndex(({ from }, index) => from === moves[index - 1]?.to),
  );
  await player.open(`${PYRAMID}&moves=${begun.map(({ from, to }) => mirrored(from) + mirrored(to)).join('-')}`);
  await player.followHints(15 - begun.length);
  await player.sees('#victory', /You won!/);
  await player.sees('#score', `Chains ${chains} · Par ${chains}`);
  assert.deepEqual(
    player.requests.flatMap(({ body }) => body?.moving ?? []),
    [mirrored(begun.at(-1).to)],
  );
});

visit('a par that is not proved is not shown, and does not slow the hints', {}, async (player) => {
  const shortest = () => player.requests.filter(({ body }) => body?.shortest).length;
  await player.page.route('**/peg/solve', async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), optimal: false } });
  });
  await player.open(CROSS);
  await player.followHints(1);
  await player.sees('#score', 'Chains 1');
  const asked = shortest();
  await player.press('Restart');
  await player.pick('d3', 'f3');
  await player.followHints(1);
  await player.open(CENTRAL);
  await player.followHints(1);
  assert.equal(shortest(), asked);
});
