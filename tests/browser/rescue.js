// A peg position that was entered: its rescue, and the warning about a slip.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, LOST } from './player.js';

/** A central game that was played on after it was lost. */
const PLAYED = `${CENTRAL}&moves=b4d4-e4c4-g4e4-d2d4-b3d3-e3c3-d4b4-e1e3-c1e1-c2c4-e4e2-e1e3-e6e4-c5e5-e4e6-e7e5-d7d5-c7c5-c4c6-b5b3`;

/** Enters the position of a link, with these holes changed. */
async function enter(player, link, ...slips) {
  await player.openEditor(link);
  await player.choose('End hole', '44');
  for (const hole of slips) await player.page.click(`#draft [data-hole="${hole}"]`);
  await player.press('Play this position');
  await player.sees('#caption', 'English · Own position');
}

visit('an entered position is rescued step by step, and then won', {}, async (player) => {
  const { page } = player;
  await enter(player, PLAYED);
  const entered = await player.pegs();
  const { rescue } = await player.ask('/peg/solve', { pegs: entered, end: 'd4', notation: 'algebraic', rescue: true });
  const count = rescue.take_back.length;
  assert.ok(count > 1);
  await player.choose('Hole labels', 'd4: letter, row');
  await player.sees('#detail', new RegExp(`Take back ${count} jumps, and you can win\\.$`));
  assert.doesNotMatch(await page.innerText('main'), /slip/);
  await player.press('Rescue');

  // The words alone must be enough for someone with a wooden board.
  const wooden = new Set(entered);
  for (let step = 1; step <= count; step += 1) {
    await player.sees('#message', new RegExp(`^${step} of ${count}: move the peg on`));
    await player.sees('#light', 'No win');
    const [from, to, over] = (await page.innerText('#message')).match(/[a-g]\d/g);
    assert.deepEqual([await player.marked('.hole.from'), await player.marked('.hole.to')], [[from], [to]]);
    assert.ok(wooden.delete(from));
    wooden.add(to).add(over);
    await player.press('Take it back');
    assert.deepEqual(new Set(await player.pegs()), wooden);
  }
  await player.sees('#message', /^Rescued/);
  await player.followHints(wooden.size - 1);
  await player.sees('#victory', /You won!/);

  await page.locator('#recent-games button', { hasText: 'Own position' }).click();
  assert.deepEqual(await player.pegs(), entered);
});

visit('an entry with a slip is said to have one, and leads back to the editor', {}, async (player) => {
  await enter(player, PLAYED, 'g5');
  await player.sees('#detail', /The entry may have a slip: no game that starts with 44 empty reaches this position\.$/);
  await player.press('Check the entry');
  await player.page.click('#draft [data-hole="g5"]');
  await player.choose('End hole', '44');
  await player.press('Play this position');
  await player.sees('#next-step', 'Rescue');
  assert.doesNotMatch(await player.page.innerText('main'), /slip/);
});

visit('a slip is told beside a rescue or a win, and never for a figure or an own board', {}, async (player) => {
  await player.open(LOST.entered);
  await player.sees('#detail', /^The pegs on 73, 51 can never[^]*may have a slip.* Take back 1 jump,/);
  await player.open('#v=1&game=peg&rows=2xxo-2ooo-ooooooo-ooooooo-ooooooo-2ooo-2ooo');
  await player.sees('#light', 'Still winnable');
  await player.sees('#slip', /^The entry may have a slip/);

  await player.open('#v=1&game=peg&rows=xoxo');
  await player.sees('#detail', 'Taking jumps back would not help.');
  await player.open(CROSS.replace('end=d4', 'end=c1'));
  await player.sees('#detail', /^No jumps can turn this pattern into one peg on the end hole\. At best, 1 peg/);
  await player.hasNo('#next-step');
});

visit('a game on the French board may have begun in its centre', {}, async (player) => {
  await player.open('#v=1&game=peg&rows=2xxx-1xxoxx-xxxoxxx-xxxxxxx-xxxxxxx-1xxxxx-2xxx');
  await player.sees('#detail', /Taking jumps back would not help\.$/);
});

visit('a search that decides nothing is no sign of a slip, and no rescue', {}, async (player) => {
  const json = { status: 'unknown', rescue: null, limit: 'time_limit' };
  await player.page.route('**/peg/solve', (route) => {
    const { rescue, end } = route.request().postDataJSON();
    return rescue || end === 'd4' ? route.fulfill({ json }) : route.continue();
  });
  await player.open(LOST.entered);
  await player.sees('#detail', /The search found no jumps to take back in time\.$/);
  await player.hasNo('#next-step');
});
