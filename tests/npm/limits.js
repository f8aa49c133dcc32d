import assert from 'node:assert/strict';
import { test } from 'node:test';
import { both, createSolver, PATIENT, problemOf, solver, UNTIMED } from './support.js';

const LONG_PROOF = { board: 'wiegleb', start: 'e1', end: 'e1' };
const CENTRAL = { start: 'd4', end: 'd4' };

test('a time limit ends a search, and not before its time', () => {
  const began = performance.now();
  const { status, limit } = solver.peg.solve({ ...LONG_PROOF, time_limit_ms: 200 });
  assert.deepEqual([status, limit], ['unknown', 'time_limit']);
  assert(performance.now() - began >= 200);
});

test('a node limit ends a search where it does on the server', async () => {
  for (const node_limit of [0, 1, 1000, 1_000_000]) {
    const { status, limit, nodes } = await both('/peg/solve', { ...LONG_PROOF, node_limit, ...UNTIMED });
    assert.deepEqual([status, limit, nodes], ['unknown', 'node_limit', node_limit]);
  }
  assert.equal((await both('/tower/solve', { ...solver.tower.deal({ seed: 1 }), node_limit: 1 })).limit, 'node_limit');
});

test("the longest time limit is the server's 30 s, unless an option says otherwise", async () => {
  const most = ({ peg }) => problemOf(() => peg.solve({ ...CENTRAL, time_limit_ms: 30_001 })).cause.most;
  assert.equal(most(await createSolver()), 30_000);
  const hasty = await createSolver({ max_time_limit_ms: 20 });
  assert.equal(most(hasty), 20);
  assert.equal(hasty.peg.solve(LONG_PROOF).limit, 'time_limit');
});

test('a time limit pauses the build of an English table, and later calls finish it', async () => {
  const { peg } = await createSolver(PATIENT);
  const corner = { start: 'c1', end: 'c1' };
  assert.equal(peg.analyze({ ...corner, time_limit_ms: 5 }).limit, 'time_limit');
  let answer;
  let calls = 0;
  do {
    answer = peg.analyze({ ...CENTRAL, time_limit_ms: 5 });
    assert(++calls < 100_000, 'the build never ends');
  } while (answer.limit === 'time_limit');
  assert(calls > 1);
  assert.equal(peg.analyze({ ...CENTRAL, count: true, ...UNTIMED }).solutions, '40861647040079968');
  assert.deepEqual(peg.solve({ ...corner, ...UNTIMED }).moves, (await both('/peg/solve', corner)).moves);
});

test('a bad option is named', async () => {
  await assert.rejects(createSolver({ maxTime: 1 }), { name: 'TypeError', message: /"maxTime"/ });
  for (const search_memory_mb of [0, -1, 1.5, NaN, '64', 2049, 2 ** 32 + 1]) {
    await assert.rejects(createSolver({ search_memory_mb }), { name: 'RangeError', message: /search_memory_mb/ });
  }
});
