import { Engine } from './engine.js';
import { load } from './load.js';
import { toBody, toQuery } from './request.js';

export { SolverError } from './error.js';

/** @import * as api from './schemas.js' */
/** @import { Call, Deal } from './input.js' */
/** @import { Route } from './engine.js' */

/**
 * @typedef {object} Options
 * @property {number} [max_time_limit_ms] The largest `time_limit_ms` that a request may ask for. 30000 by default.
 * @property {number} [search_memory_mb] The most memory that one search may use, in MiB. 256 by default.
 * @property {string | object} [wasm] The package's `solver.wasm`, if it no longer lies beside this script: its URL, its
 *   path in Node, its bytes or a `WebAssembly.Module`.
 */

/**
 * @typedef {object} Tower
 * @property {Call<api.TowerSolveRequest, api.TowerSolveAnswer>} solve Finds a win, or proves that there is none.
 * @property {Call<api.TowerAnalyzeRequest, api.TowerAnalyzeAnswer>} analyze Judges every move, winners first.
 * @property {Call<api.TowerVerifyRequest, api.TowerVerifyAnswer>} verify Replays a line of moves.
 * @property {Call<api.TowerReviewRequest, api.TowerReviewAnswer>} review Finds the move that lost a game.
 * @property {Call<api.TowerDrawRequest, string>} draw Draws the layout or a line, as an SVG document.
 * @property {Deal<api.TowerDealRequest, api.TowerDealAnswer>} deal Deals a layout.
 */

/**
 * @typedef {object} Peg
 * @property {Call<api.PegSolveRequest, api.PegSolveAnswer>} solve Finds a win, or proves that there is none.
 * @property {Call<api.PegAnalyzeRequest, api.PegAnalyzeAnswer>} analyze Judges every jump, winners first.
 * @property {Call<api.PegVerifyRequest, api.PegVerifyAnswer>} verify Replays a line of jumps.
 * @property {Call<api.PegReviewRequest, api.PegReviewAnswer>} review Finds the jump that lost a game.
 * @property {Call<api.PegDrawRequest, string>} draw Draws the position or a line, as an SVG document.
 * @property {Deal<api.PegDealRequest, api.PegDealAnswer>} deal Deals a puzzle that can be won.
 * @property {() => api.PegBoardsAnswer} boards Lists the named boards.
 */

/**
 * One function for each HTTP route. Each runs on the caller's thread, and throws a `SolverError` for a bad request.
 * @typedef {{ tower: Tower, peg: Peg }} Solver
 */

/** A day, as on the server. */
const MOST_TIME_MS = 86_400_000;
/** Half of what WebAssembly can address. */
const MOST_MEMORY_MB = 2048;

/**
 * Makes a solver with a memory of its own, which holds the English tables that it builds. Keep it for the whole game.
 * @param {Options} [options]
 * @returns {Promise<Solver>}
 */
export async function createSolver(options = {}) {
  const { max_time_limit_ms, search_memory_mb, wasm, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new TypeError(`Unknown option "${unknown}". The options are max_time_limit_ms, search_memory_mb and wasm.`);
  }
  const time = setting('max_time_limit_ms', max_time_limit_ms, MOST_TIME_MS);
  const memory = setting('search_memory_mb', search_memory_mb, MOST_MEMORY_MB);
  const engine = new Engine(await load(wasm), [time, memory]);

  /** @type {(route: Route, write: typeof toBody, read: (answer: string) => any) => (request?: unknown) => any} */
  const bind =
    (route, write, read) =>
    (request = {}) =>
      read(engine.call(route, write(request, engine.inputBytes)));
  /** @param {'tower' | 'peg'} game */
  const routesOf = (game) => ({
    solve: bind(`${game}_solve`, toBody, JSON.parse),
    analyze: bind(`${game}_analyze`, toBody, JSON.parse),
    verify: bind(`${game}_verify`, toBody, JSON.parse),
    review: bind(`${game}_review`, toBody, JSON.parse),
    draw: bind(`${game}_draw`, toBody, String),
    deal: bind(`${game}_deal`, toQuery, JSON.parse),
  });
  return { tower: routesOf('tower'), peg: { ...routesOf('peg'), boards: bind('peg_boards', toQuery, JSON.parse) } };
}

/**
 * @param {string} name
 * @param {number | undefined} value
 * @param {number} most
 * @returns {number} Zero for the module's default.
 */
function setting(name, value, most) {
  if (value === undefined) return 0;
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from 1 to ${most}.`);
}
