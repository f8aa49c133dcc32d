import assert from 'node:assert/strict';
import { test } from 'node:test';
import { both, jsonLines, lines, problemOf, solver } from './support.js';

const { peg, tower } = solver;

/** The rows of a table, with `undefined` for each dash. */
function pinned(name) {
  const cells = (line) => line.split('\t').map((cell) => (cell === '-' ? undefined : cell));
  return lines(`cases/${name}.tsv`).slice(1).map(cells);
}

test('pinned Tower seeds keep their deals', () => {
  for (const [seed, solvable, difficulty, columns, chance] of pinned('tower_deals')) {
    const deal = tower.deal({ seed, solvable, difficulty });
    assert.equal(deal.columns.map((column) => column.map((tile) => tile.join('')).join(' ')).join(' / '), columns);
    assert(Math.abs(deal.win_chance - chance) <= 1e-12 * chance, `${seed}: ${deal.win_chance}`);
  }
});

test('pinned peg seeds keep their deals', () => {
  for (const [seed, board, pegs, end, dealtPegs, dealtEnd] of pinned('peg_deals')) {
    const deal = peg.deal({ seed, board, pegs, end, notation: 'numbered' });
    const digits = deal.position.join('').replaceAll(' ', '').replaceAll('x', '1').replaceAll('.', '0');
    assert.deepEqual([digits, deal.end], [dealtPegs, dealtEnd]);
  }
});

test('pinned graded, rated and symmetric deals keep every bit', () => {
  for (const [query, expected] of [...jsonLines('api/graded.jsonl'), ...jsonLines('api/levels.jsonl')]) {
    const deal = () => peg.deal(Object.fromEntries(new URLSearchParams(query)));
    if (expected) assert.deepEqual(deal(), expected);
    else assert.equal(problemOf(deal).code, 'bad_query');
  }
});

test('every named board deals as on the server', async () => {
  for (const { name: board } of peg.boards().boards) {
    await both('/peg/deal', { board, seed: 'wide' });
    await both('/peg/deal', { board, seed: 'wide', pegs: 7, difficulty: 'any' });
  }
});

test('a seed is any text, or the digits of a number', async () => {
  for (const seed of ['', 'a b+c&d=%41#', '🁣', '\ufffd', '007', 7, 2n ** 100n + 1n]) {
    assert.equal((await both('/tower/deal', { seed })).seed, String(seed));
  }
  assert.equal((await both('/peg/deal', { seed: 'я'.repeat(65) })).code, 'bad_query');
});

test('without a seed one is picked, which gives its deal again', () => {
  for (const { deal } of [peg, tower]) {
    const first = deal();
    assert.notEqual(first.seed, deal({ seed: null }).seed);
    assert.deepEqual(deal({ seed: first.seed }), first);
  }
});

test('a shape and an end hole may be arrays, as in a body', () => {
  const shape = ['xxxx', 'xxxxx', 'xxxx'];
  assert.deepEqual(
    peg.deal({ seed: 1, pegs: 4, shape, end: [1, 3] }),
    peg.deal({ seed: 1, pegs: 4, shape: shape.join('\n'), end: '13' }),
  );
});
