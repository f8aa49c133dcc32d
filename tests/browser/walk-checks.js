// The random walk's steps that have an outcome of their own to check: what is played must be what was shown.

import assert from 'node:assert/strict';

/** These are meant to take every one of several quick clicks. */
const REPEATING = '#undo, #redo, #previous, #following, #editor-undo, #slot-erase, #slot-skip, .key, #peg .hole';

const settled = (page) => page.evaluate(() => window.settled());

/** Clicks inside the page, each control once the one before has had its answer. */
function press(page, ...selectors) {
  return page.evaluate(async (all) => {
    for (const selector of all) {
      document.querySelector(selector)?.click();
      await window.settled();
    }
  }, selectors);
}

/** Gives fields their values one after another, by their ids, and returns what they hold in the end. */
function fill(page, entries) {
  return page.evaluate(async (all) => {
    const held = (field) => (field.type === 'checkbox' ? 'checked' : 'value');
    for (const [id, value] of all) {
      const field = document.getElementById(id);
      if (field[held(field)] === value) continue;
      field[held(field)] = value;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
      await window.settled();
    }
    return all.map(([id]) => [id, document.getElementById(id)[held(document.getElementById(id))]]);
  }, entries);
}

function shuffled(list, random) {
  const rest = [...list];
  return list.map(() => rest.splice(random(rest.length), 1)[0]);
}

async function turnTo(page, game) {
  await page.evaluate(() => document.querySelector('dialog[open]')?.close());
  await press(page, `#tab-${game}`);
}

/** The peg board on the table, as its holes, its end hole and whether it has diagonal jumps. */
async function pegTable(page) {
  const holes = await page.$$eval('#peg .hole', (all) => all.map((hole) => (hole.matches('.filled') ? 'x' : '.')));
  const end = await page.$$eval('#peg .hole', (all) => all.findIndex((hole) => hole.matches('.end')));
  return { holes: holes.join(''), end, diagonal: page.url().includes('lattice=diagonal') };
}

/** The second click of a double one changes nothing, whatever the first has put under it. */
export async function doubleClick({ page }, random) {
  const target = await page.evaluate(
    ([luck, repeating]) => {
      document.documentElement.style.clipPath = '';
      const scope = document.querySelector('dialog[open]') ?? document;
      const controls = [...scope.querySelectorAll('button, summary, [type=checkbox]')].filter(
        (control) => control.checkVisibility() && !control.inert && !control.matches(repeating),
      );
      const groups = [...new Set(controls.map((control) => control.closest('[id]')))];
      const among = controls.filter((control) => control.closest('[id]') === groups[luck % groups.length]);
      const control = among[(luck >> 8) % among.length];
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      return { point, name: document.elementFromPoint(...point).closest('[id]:not(svg *)').id };
    },
    [random(2 ** 30), REPEATING],
  );
  const click = async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
    return page.$$eval('header, #play, .side, dialog, [type=checkbox]', (all) => [
      location.hash,
      ...all.map((part) => part.checked ?? new XMLSerializer().serializeToString(part)),
    ]);
  };
  await page.mouse.move(...target.point);
  const once = await click(1);
  assert.deepEqual(await click(2), once, `a double click on ${target.name}`);
  await page.evaluate(() => (document.documentElement.style.clipPath = 'inset(50%)'));
  return target.name;
}

/** Begins a series and gives its first game up. */
export async function scoreRound({ page }) {
  await turnTo(page, 'tower');
  await press(page, '#series-begin', '#series-next');
  assert.equal(await page.locator('#series-games .lost').count(), 1);
  return 'series-next';
}

/** Types a small Tower with any separators. */
export async function typeTower({ page }, random) {
  const pick = (list) => list[random(list.length)];
  const set = [...'0123456'].flatMap((high) => [...'0123456'].filter((low) => low <= high).map((low) => [high, low]));
  const tiles = shuffled(set, random).map((tile) => shuffled(tile, random));
  const width = 1 + random(4);
  const rows = [tiles.slice(0, width), tiles.slice(width, 2 * width)];
  const write = ([upper, lower]) => pick([upper + lower, `${upper}-${lower}`, `[${upper}|${lower}]`]);
  const text = rows.map((row) => row.map((tile) => write(tile) + pick(['', ' ', ', ', ';'])).join('')).join('\n');
  await turnTo(page, 'tower');
  await press(page, '#edit', '#slots-clear');
  await page.keyboard.type(text);
  await press(page, '#editor-use');
  const columns = rows[0].map((_, column) => rows.map((row) => row[column].join('')).join(''));
  assert.equal(new URLSearchParams(page.url()).get('columns'), columns.join('-'), text);
  return 'editor-use';
}

/** Types a diagram, and chooses its rules before or after. */
export async function typeDiagram({ page }, random) {
  const rows = [3, 3, 7, 7, 7, 3, 3].map((length, row) =>
    Array.from({ length }, (_, column) => (column === row || random(5) === 0 ? 'x' : '.')).join(''),
  );
  const [end, diagonal] = [random(33), random(2) === 0];
  await turnTo(page, 'peg');
  await press(page, '#edit');
  await fill(page, Object.entries({ 'draft-board': 'english', paste: '', 'paste-peg': 'x', 'paste-hole': '.' }));
  const paste = rows.map((row) => (row.length === 3 ? `  ${row}` : row)).join('\n');
  await fill(page, shuffled(Object.entries({ paste, 'draft-end': String(end), 'draft-diagonals': diagonal }), random));
  await press(page, '#editor-use');
  assert.deepEqual(await pegTable(page), { holes: rows.join(''), end, diagonal }, paste);
  return 'editor-use';
}

/** Fills the New game card in any order. The deal must be the API's for those choices. */
export async function orderPuzzle({ page }, random, seed) {
  const pick = (list) => list[random(list.length)];
  const [board, difficulty, pegs] = [pick(['english', 'french']), pick(['', 'easy']), pick(['4', '5'])];
  const [unique, diagonal] = [random(2) === 0, random(2) === 0];
  await turnTo(page, 'peg');
  // Only a square, named board offers every field.
  await fill(page, Object.entries({ 'peg-board': pick(['english', 'french']), 'peg-puzzle': 'dealt' }));
  const fields = {
    'peg-board': board,
    'peg-difficulty': difficulty,
    'peg-count': pegs,
    'peg-seed': seed,
    'peg-unique': unique,
    'peg-symmetric': false,
    'peg-diagonals': diagonal,
    'peg-end': 'seed',
  };
  const entries = shuffled(Object.entries(fields), random);
  // A number that is there already would not be typed.
  await fill(page, [['peg-count', '']]);
  assert.deepEqual(await fill(page, entries), entries, 'a field lost its value');
  await press(page, '#peg-deal');

  const query = { board, pegs, seed, lattice: diagonal ? 'diagonal' : 'square', notation: 'numbered' };
  const answer = await page.request.get('/peg/deal', {
    params: { ...query, ...(difficulty && { difficulty }), ...(unique && { unique }) },
  });
  const { position, end } = await answer.json();
  const dealt = { holes: position.join('').replaceAll(' ', ''), end: end - 1, diagonal };
  assert.deepEqual(await pegTable(page), dealt, JSON.stringify(entries));
  return 'peg-deal';
}
