// Bad input, and the values that JavaScript has and JSON lacks.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { both, problemOf, solver } from './support.js';

const { peg, tower } = solver;
const SMALL = { board: 'triangle5', pegs: [1, 2], end: 4 };

test('numbers too large for 32 bits are not cut down to valid ones', async () => {
  for (const large of [2 ** 31 + 1, 2 ** 32 + 1, 2 ** 53 - 1, 1e300]) {
    assert.equal((await both('/peg/deal', { pegs: large })).status, 400);
    assert.equal((await both('/peg/solve', { ...SMALL, node_limit: large })).status, 'solvable');
    for (const field of ['end', 'origin', 'time_limit_ms']) {
      assert.equal((await both('/peg/solve', { ...SMALL, [field]: large })).status, 422);
    }
    assert.equal((await both('/peg/solve', { start: [large, 4] })).status, 422);
    assert.equal((await both('/tower/solve', { columns: [[[large, 0]]] })).status, 422);
    assert.equal(problemOf(() => peg.solve({ position: `${large}x1:P` })).status, 422);
  }
});

test('a body may fill 64 KiB and no more', async () => {
  const room = 65_536 - JSON.stringify({ ...SMALL, seed: '' }).length;
  assert.equal((await both('/peg/solve', { ...SMALL, seed: 'a'.repeat(room) })).status, 'solvable');
  for (const seed of ['a'.repeat(room + 1), '🁣'.repeat(room / 3)]) {
    assert.equal((await both('/peg/solve', { ...SMALL, seed })).code, 'too_large');
  }
});

test('a huge request is refused without being written out', () => {
  let doubled = [1];
  for (let depth = 0; depth < 100; depth++) doubled = [doubled, doubled];
  for (const huge of [doubled, new Array(2 ** 32 - 1), new Uint8Array(1 << 28), 'x'.repeat(1 << 28)]) {
    assert.equal(problemOf(() => peg.solve({ pegs: huge })).code, 'too_large');
    assert.equal(problemOf(() => peg.deal({ shape: huge })).code, 'too_large');
  }
});

test('deep nesting overflows no stack', async () => {
  const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 1);
  for (const field of ['position', 'pegs', 'moves']) await both('/peg/verify', { ...SMALL, [field]: nested(126) });
  assert.equal(problemOf(() => peg.solve({ pegs: nested(100_000) })).code, 'malformed_json');
  assert.equal((await both('/peg/solve', { position: '['.repeat(60_000) })).status, 422);
});

test('typed arrays, sets, BigInt, undefined and foreign objects mean what they hold', () => {
  const { moves } = peg.solve(SMALL);
  const same = [
    { pegs: Uint8Array.of(1, 2) },
    { pegs: Buffer.from([1, 2]) },
    { pegs: BigInt64Array.of(1n, 2n), end: 4n, node_limit: 2n ** 70n },
    { pegs: new Set([1, 2]) },
    { pegs: { toJSON: () => '1 2' } },
    { start: undefined, misspelt: undefined, goal: null },
  ];
  for (const fields of same) assert.deepEqual(peg.solve({ ...SMALL, ...fields }).moves, moves);
  assert.deepEqual(peg.solve(runInNewContext(`(${JSON.stringify(SMALL)})`)).moves, moves);
});

test('what JSON cannot hold is refused by name and place, and is never taken as absent', () => {
  const cyclic = { ...SMALL, pegs: [] };
  cyclic.pegs.push(cyclic);
  const refused = [
    [() => peg.solve({ ...SMALL, end: NaN }), 'malformed_json', '/end', 'NaN'],
    [() => peg.solve({ ...SMALL, time_limit_ms: Infinity }), 'malformed_json', '/time_limit_ms', 'Infinity'],
    [() => peg.solve({ ...SMALL, pegs: [1, Symbol()] }), 'malformed_json', '/pegs/1', 'Symbol'],
    [() => peg.solve({ ...SMALL, 'a/b': () => 4 }), 'malformed_json', '/a~1b', 'Function'],
    [() => peg.solve({ ...SMALL, symbols: new Map() }), 'malformed_json', '/symbols', 'Map'],
    [() => peg.solve(cyclic), 'malformed_json', '/pegs/0', 'itself'],
    [() => peg.solve(Promise.resolve(SMALL)), 'malformed_json', undefined, 'Promise'],
    [() => tower.deal({ seed: NaN }), 'bad_query', '/seed', 'NaN'],
    [() => tower.deal({ seed: 'a\ud800' }), 'bad_query', '/seed', 'surrogate'],
    [() => tower.deal('7'), 'bad_query', undefined, 'object'],
  ];
  for (const [call, code, pointer, word] of refused) {
    const problem = problemOf(call);
    assert.deepEqual([problem.status, problem.code, problem.pointer], [400, code, pointer]);
    assert(problem.detail.includes(word), problem.detail);
    assert.equal(peg.solve(SMALL).status, 'solvable');
  }
});

test('a lone surrogate, no position and no object are refused as on the server', async () => {
  for (const request of [{ position: 'xx.\ud800' }, undefined, null, 7, 'd4', []]) {
    assert((await both('/peg/solve', request)).code);
  }
});

test("JavaScript's Unicode normalisation reads text as the server's does", async () => {
  assert.equal((await both('/peg/solve', { board: 'triangle5', pegs: '① 𝟐', end: '４' })).status, 'solvable');
  // The first grows elevenfold, and the others shrink or change places.
  for (const text of ['ﷺ'.repeat(9), 'e\u0301…', '\ufeffｘ\u200bｘ．', 'q\u0307\u0323', '\u1100\u1161']) {
    await both('/peg/solve', { position: text });
    await both('/tower/solve', { rows: text });
  }
});
