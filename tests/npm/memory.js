import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSolver, inNewNode, PATIENT, UNTIMED } from './support.js';

const capped = (mebibytes) => [`--wasm-max-mem-pages=${mebibytes * 16}`];

test('a search that fills its allowance is unknown', async () => {
  const { peg } = await createSolver({ search_memory_mb: 1, ...PATIENT });
  const { status, reason } = peg.solve({ board: 'wiegleb', start: 'e1', end: 'e1', ...UNTIMED });
  assert.deepEqual([status, reason.kind], ['unknown', 'memory_limit']);
});

for (const mebibytes of [4, 8, 12]) {
  test(`a search in a memory that cannot grow past ${mebibytes} MiB is unknown, and the next one works`, async () => {
    const found = await inNewNode(capped(mebibytes), ({ peg, tower }) => {
      const time_limit_ms = 3_600_000;
      return [
        peg.solve({ board: 'wiegleb', start: 'e1', end: 'e1', time_limit_ms }).reason.kind,
        peg.solve({ board: 'square9', start: 'e5', shortest: true, time_limit_ms }).limit,
        peg.analyze({ board: 'french', start: 'c1', count: true, time_limit_ms }).limit,
        peg.solve({ board: 'triangle5', start: 1 }).status,
        tower.solve({ columns: ['1-0 0-0 2-1', '1-1 0-2 2-2'] }).status,
      ];
    });
    assert.deepEqual(found, ['memory_limit', 'memory_limit', 'memory_limit', 'solvable', 'solvable']);
  });
}

// A build takes 64 MiB at once, then 15 MiB for its maps, and at its end the table's own memory.
for (const mebibytes of [32, 76, 92]) {
  test(`an English table that does not fit in ${mebibytes} MiB is unknown, and the next search works`, async () => {
    const found = await inNewNode(capped(mebibytes), ({ peg }) => {
      const central = { start: 'd4', end: 'd4', time_limit_ms: 3_600_000 };
      const [solved, analyzed] = [peg.solve(central), peg.analyze(central)];
      return [solved.status, solved.limit, analyzed.limit, peg.solve({ board: 'french', start: 'c1' }).status];
    });
    assert.deepEqual(found, ['unknown', 'memory_limit', 'memory_limit', 'solvable']);
  });
}

test('a deal that runs out of memory is an error, after which the solver works', async () => {
  const found = await inNewNode(capped(12), ({ peg, tower }) => {
    try {
      return peg.deal({ seed: 1, lattice: 'diagonal', pegs: 16, difficulty: 'any' });
    } catch ({ problem, cause }) {
      return [problem.code, cause.name, tower.solve(tower.deal({ seed: 1 })).status];
    }
  });
  assert.deepEqual(found, ['internal', 'RuntimeError', 'solvable']);
});
