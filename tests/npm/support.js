// The installed package, and the native server to compare it with.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { startServer } from '../browser/stage.js';

/** The folder in which the tarball is installed. */
export const home = process.env.PACKAGE_HOME;
assert(home, 'Run these tests with .ci/wasm.');
export const { resolve } = createRequire(join(home, 'index.js'));
export const { createSolver, SolverError } = await import(pathToFileURL(resolve('solitaire-solver')));

/** So long that a slow machine changes no result. */
export const UNTIMED = { time_limit_ms: 3_600_000 };
export const PATIENT = { max_time_limit_ms: UNTIMED.time_limit_ms };
export const solver = await createSolver(PATIENT);

const server = await startServer(['--max-time-limit-ms', String(UNTIMED.time_limit_ms)]);
after(() => server.stop());

export function lines(path) {
  const all = readFileSync(new URL(`../${path}`, import.meta.url), 'utf8').split('\n');
  assert(all.length > 5, path);
  return all.filter((line) => line);
}

export const jsonLines = (path) => lines(path).map((line) => JSON.parse(line));

/** The problem that `call` throws. */
export function problemOf(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof SolverError)) throw error;
    assert.equal(error.message, error.problem.detail);
    return error.problem;
  }
  return assert.fail(`${call} was not refused`);
}

function withoutTime(answer) {
  return answer.elapsed_ms >= 0 ? { ...answer, elapsed_ms: 0 } : answer;
}

/** Asserts that the package and the server give the same answer or problem, all but `elapsed_ms`, and returns it. */
export async function both(route, request = {}) {
  const [, game, verb] = route.split('/');
  // The server closes idle connections while this thread searches, so none is kept.
  const headers = { connection: 'close' };
  const response = await (['deal', 'boards'].includes(verb)
    ? fetch(`${server.origin}${route}?${new URLSearchParams(request)}`, { headers })
    : fetch(server.origin + route, { method: 'POST', headers, body: JSON.stringify(request) }));
  const native = await (response.ok && verb === 'draw' ? response.text() : response.json());
  const call = () => solver[game][verb](request);
  const own = response.ok ? call() : problemOf(call);
  assert.deepEqual({ route, request, answer: withoutTime(own) }, { route, request, answer: withoutTime(native) });
  return own;
}

/** Runs Node in the package's folder, and returns what it prints. */
export async function node(...words) {
  return (await promisify(execFile)(process.execPath, words, { cwd: home })).stdout;
}

/** Compiles a TypeScript file of the package's folder, and fails with the compiler's complaints. */
export async function compile(file, flags = '--module nodenext --lib es2022') {
  const tsc = fileURLToPath(new URL('../../npm/node_modules/typescript/bin/tsc', import.meta.url));
  await node(tsc, '--strict', ...flags.split(' '), file).catch(({ stdout }) => assert.fail(stdout));
}

/** Runs `work(solver)` in a new Node with these flags, and returns its result. `work` can use no outer name. */
export async function inNewNode(flags, work) {
  const script = `import { createSolver } from 'solitaire-solver';
    console.log(JSON.stringify((${work})(await createSolver(${JSON.stringify(PATIENT)}))));`;
  return JSON.parse(await node(...flags, '--input-type=module', '--eval', script));
}
