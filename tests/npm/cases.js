// The reference cases, against their recorded verdicts and against the native server's whole answer.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { both, jsonLines, solver, UNTIMED } from './support.js';

const NUMBERED = { notation: 'numbered', ...UNTIMED };

function requestOf({ board, pegs, end }) {
  return { board, pegs: [...pegs].flatMap((digit, index) => (digit === '1' ? [index + 1] : [])), end, ...NUMBERED };
}

for (const name of ['english', 'boards', 'play', 'wiegleb']) {
  test(`${name}.jsonl gets its verdicts and winning jumps`, async () => {
    for (const known of jsonLines(`cases/${name}.jsonl`)) {
      const solved = await both('/peg/solve', requestOf(known));
      assert.equal(solved.status, known.solvable ? 'solvable' : 'unsolvable');
      assert.equal(solver.peg.verify(solved).won, known.solvable);
      if (!known.winning_jumps) continue;
      const { options } = await both('/peg/analyze', requestOf(known));
      const winners = options.filter(({ status }) => status === 'solvable').map(({ move }) => [+move.from, +move.to]);
      assert.deepEqual(winners.sort(), known.winning_jumps.sort());
    }
  });
}

test('problems.jsonl is solved, and counts beyond 2^53 keep every digit', async () => {
  const problems = jsonLines('cases/problems.jsonl');
  for (const { start, end } of problems) {
    assert.equal((await both('/peg/solve', { start, end, ...NUMBERED })).status, 'solvable');
  }
  const { start, end, solutions, fewest_chains } = problems.find((known) => known.start === 17 && known.end === 17);
  assert.equal((await both('/peg/analyze', { start, end, count: true, ...NUMBERED })).solutions, solutions);
  assert.equal((await both('/peg/solve', { start, end, shortest: true, ...NUMBERED })).chains, fewest_chains);
});

test('positions as people type them are read as on the server', async () => {
  for (const { route, send } of [...jsonLines('cases/public.jsonl'), ...jsonLines('cases/typed.jsonl')]) {
    await both(route, route.endsWith('verify') ? send : { ...UNTIMED, ...send });
  }
});

test('every named board is searched as on the server, node for node', async () => {
  const { boards } = await both('/peg/boards');
  assert(boards.some(({ holes }) => holes > 64));
  for (const { name } of boards) {
    const budget = { board: name, start: 2, node_limit: 30_000, ...NUMBERED };
    await both('/peg/solve', { ...budget, shortest: true, best_effort: true });
    await both('/peg/analyze', { ...budget, count: true, finishes: true });
  }
  await both('/peg/solve', { board: 'square6', lattice: 'diagonal', start: 1, ...NUMBERED });
  await both('/peg/solve', { board: 'french', start: 'd1', reach: ['d1', 'd2'], ...UNTIMED });
});

test('Tower deals are solved, counted and drawn as on the server', async () => {
  const statuses = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const deal = await both('/tower/deal', { seed });
    const solved = await both('/tower/solve', { ...deal, best_effort: true });
    statuses.add(solved.status);
    await both('/tower/analyze', { ...deal, count: true });
    assert.equal((await both('/tower/verify', solved)).won, deal.solvable);
    if (seed < 5) assert.match(await both('/tower/draw', solved), /^<svg /);
  }
  assert.equal(statuses.size, 2);
});

test('a lost peg position is explained, rescued and certified as on the server, and par is counted', async () => {
  const extras = { explain: true, rescue: true, certificate: true };
  const lost = await both('/peg/solve', { board: 'triangle5', start: 5, end: 5, ...extras });
  assert.deepEqual([lost.explanation.kind, lost.rescue], ['exhausted', null]);
  assert.match(lost.certificate, /^peg-solitaire-certificate 1\n/);
  const stranded = await both('/peg/solve', { pegs: '13 44 45 55 57', explain: true, rescue: true, ...UNTIMED });
  assert.deepEqual([stranded.explanation.holes, stranded.rescue.take_back.length], [['57', '13'], 3]);
  const { options } = await both('/peg/analyze', { figure: 'cross', shortest: true, moving: '54', ...UNTIMED });
  assert.equal(options[0].chains, 4);
});

for (const game of ['tower', 'peg']) {
  test(`${game}: a review finds a losing first move`, async () => {
    const deal = await both(`/${game}/deal`, { seed: 'loop', difficulty: 'expert' });
    const { move, status } = (await both(`/${game}/analyze`, deal)).options.at(-1);
    assert.equal(status, 'unsolvable');
    assert.equal((await both(`/${game}/review`, { ...deal, moves: [move] })).mistake.index, 1);
  });

  test(`${game}: answers can be passed back as requests, all the way to a win`, async () => {
    let state = await both(`/${game}/deal`, { seed: 'loop', difficulty: 'hard' });
    assert.match(await both(`/${game}/draw`, await both(`/${game}/solve`, state)), /^<svg /);
    while (!state.won) {
      const { options } = await both(`/${game}/analyze`, state);
      assert.equal(options[0].status, 'solvable');
      const { columns, position, end } = state;
      state = await both(`/${game}/verify`, { columns, position, end, moves: [options[0].move] });
      assert.equal(state.played, 1);
    }
  });
}
