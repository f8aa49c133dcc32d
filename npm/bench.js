// Measures the built package beside the native binary, and marks the targets missed: node npm/bench.js [BINARY]
//
// A time is the CPU time, which a busy machine disturbs least, or the time that passed if that is less.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createSolver } from './dist/index.js';

const binary = process.argv[2] ?? fileURLToPath(new URL('../target/release/solitaire-solver', import.meta.url));
const PATIENCE_MS = 3_600_000;
const UNTIMED = { time_limit_ms: PATIENCE_MS };
const newSolver = () => createSolver({ max_time_limit_ms: PATIENCE_MS });

/**
 * @template T
 * @param {() => T} work
 * @returns {[result: T, milliseconds: number]}
 */
function timed(work) {
  const [began, before] = [performance.now(), process.cpuUsage()];
  const result = work();
  const [passed, { user, system }] = [performance.now() - began, process.cpuUsage(before)];
  // Some kernels count CPU time too coarsely for a short call.
  return [result, passed < 1 ? passed : Math.min(passed, (user + system) / 1000)];
}

/**
 * @param {string} what
 * @param {string} figure
 * @param {boolean} isMet
 */
function report(what, figure, isMet) {
  console.log(`${what.padEnd(50)}${figure}${isMet ? '' : '   MISSED'}`);
}

/**
 * @param {string} what
 * @param {number[]} times
 */
function reportHints(what, times) {
  times.sort((one, other) => one - other);
  const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(times.length * share)]);
  report(what, `median ${median.toFixed(3)} ms, 99th percentile ${slow.toFixed(3)} ms, of ${times.length}`, slow < 1);
}

/**
 * Plays a game by its hints, and returns the time that each took.
 * @param {{ analyze(request: any): any, verify(request: any): any }} game
 * @param {any} start
 * @param {number} seed Chooses among the winning moves.
 * @returns {number[]}
 */
function play(game, start, seed) {
  const times = [];
  for (let state = start; !state.won;) {
    const [{ options, position, end }, time] = timed(() => game.analyze({ ...state, ...UNTIMED }));
    const winners = options.filter((/** @type {any} */ option) => option.status === 'solvable');
    const { move } = winners[(seed * 31 + times.push(time) * (seed % 7)) % winners.length];
    state = game.verify({ columns: state.columns, position, end, moves: [move] });
  }
  return times;
}

async function hints() {
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  const { peg, tower } = await newSolver();
  const [first, ...later] = play(peg, { start: 'd4', end: 'd4' }, 0);
  report('First English hint, to the centre', `${first.toFixed(0)} ms`, first < 2000);
  // No position needs more than three tables, which this one does.
  const other = await newSolver();
  const [{ status }, worst] = timed(() => other.peg.analyze({ start: 'c1', ...UNTIMED }));
  assert.equal(status, 'solvable');
  report('First English hint, from c1 to any hole', `${worst.toFixed(0)} ms`, worst < 2000);
  later.push(...seeds.flatMap((seed) => play(peg, { start: 'd4', end: 'd4' }, seed)));
  reportHints('Later English hints', later);
  const towerTimes = seeds.flatMap((seed) => play(tower, tower.deal({ seed: String(seed), solvable: true }), seed));
  reportHints('Tower hints', towerTimes);
}

/**
 * @param {'solve' | 'analyze'} verb
 * @param {object[]} requests
 * @returns {[answers: any[], milliseconds: number]}
 */
function natively(verb, requests) {
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  const script = 'TIMEFORMAT="%U %S"; time "$0" peg "$1" --batch --threads 1';
  const options = { input, maxBuffer: 1 << 28, env: { ...process.env, LC_ALL: 'C' } };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, binary, verb], options);
  assert.equal(status, 0, `Is ${binary} built? ${stderr}`);
  const [user, system] = String(stderr).split(' ').map(Number);
  const lines = String(stdout).trim().split('\n');
  return [lines.map((line) => JSON.parse(line)), (user + system) * 1000];
}

/**
 * Both sides take three turns, and the best of each counts.
 * @param {string} what
 * @param {'solve' | 'analyze'} verb
 * @param {object[]} problems
 */
async function search(what, verb, problems) {
  const requests = problems.map((problem) => ({ ...problem, notation: /** @type {const} */ ('numbered'), ...UNTIMED }));
  /** @param {{ status: string, nodes: number }} answer */
  const course = ({ status, nodes }) => [status, nodes];
  const { peg } = await newSolver();
  let [own, native] = [Infinity, Infinity];
  for (let turn = 0; turn < 3; turn++) {
    const [expected, nativeTime] = natively(verb, requests);
    const [answers, ownTime] = timed(() => requests.map((request) => peg[verb](request)));
    assert.deepEqual(answers.map(course), expected.map(course));
    [own, native] = [Math.min(own, ownTime), Math.min(native, nativeTime)];
  }
  const figure = `${(native / own).toFixed(2)} of native speed: ${own.toFixed(0)} ms against ${native.toFixed(0)}`;
  report(what, figure, native / own >= 1 / 3);
}

/**
 * @param {string} name
 * @returns {object[]}
 */
function cases(name) {
  const text = readFileSync(new URL(`../tests/cases/${name}.jsonl`, import.meta.url), 'utf8');
  const lines = text.trim().split('\n');
  return lines.map((line) => {
    const { board, pegs, end } = JSON.parse(line);
    return { board, end, pegs: [...pegs].flatMap((digit, index) => (digit === '1' ? [index + 1] : [])) };
  });
}

const size = gzipSync(readFileSync(new URL('dist/solver.wasm', import.meta.url)), { level: 9 }).length / 1024;
report('The module, gzipped', `${size.toFixed(0)} KiB`, size < 400);
await hints();
await search('Solving boards.jsonl', 'solve', cases('boards'));
await search('Judging every move of play.jsonl', 'analyze', cases('play'));
await search('Judging every move of wiegleb.jsonl', 'analyze', cases('wiegleb'));
await search('Proving the diamond lost from 1 to 41', 'solve', [{ board: 'diamond', start: 1, end: 41 }]);
await search('The shortest French line, under a node limit', 'solve', [
  { board: 'french', start: 1, end: 3, shortest: true, node_limit: 2_000_000 },
]);
await search('The same on square9, whose 81 holes need 128 bits', 'solve', [
  { board: 'square9', start: 41, shortest: true, node_limit: 500_000 },
]);
