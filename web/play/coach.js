// What is known about one game's positions. The server is asked only for what cannot be worked out from that.

import { post } from '../api.js';
import { Review } from './review.js';

/** @import { Game, Position } from './game.js' */

/**
 * @typedef {'solvable' | 'unsolvable' | 'unknown'} Status
 * @typedef {{status: Status, reason?: string, ends?: string[], line?: string[]}} Verdict
 * @typedef {{move: string, status: Status}} Option
 */

/** Time limits in milliseconds: for what the page asks by itself, for a button, and for "search longer". */
export const EFFORT = { glance: 1000, asked: 3000, long: 15_000 };

/** @type {Status[]} */
const BEST_FIRST = ['solvable', 'unknown', 'unsolvable'];

export class Coach {
  review = new Review(this);
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {Set<string>} */
  #analysed = new Set();

  /**
   * @param {Position} position
   * @returns {Verdict | undefined}
   */
  verdict(position) {
    if (position.won) return { status: 'solvable', line: [] };
    if (position.moves.length === 0) return { status: 'unsolvable', reason: 'stuck' };
    return this.#verdicts.get(position.key);
  }

  /**
   * Every legal move, safe ones first; `undefined` while the server has yet to be asked.
   * @param {Position} position
   * @returns {Option[] | undefined}
   */
  options(position) {
    const lost = this.verdict(position)?.status === 'unsolvable';
    const options = position.moves.map((move) => ({
      move,
      status: lost ? 'unsolvable' : (this.verdict(position.play(move))?.status ?? 'unknown'),
    }));
    if (!this.#analysed.has(position.key) && options.some(({ status }) => status === 'unknown')) return undefined;
    return options.sort((one, other) => BEST_FIRST.indexOf(one.status) - BEST_FIRST.indexOf(other.status));
  }

  /**
   * Whatever follows a lost position is lost, and whatever leads to a winnable one is winnable.
   * @param {Game} game
   */
  infer({ positions, moves }) {
    moves.forEach((_, index) => {
      const before = this.verdict(positions[index]);
      if (before?.status === 'unsolvable') this.#learn(positions[index + 1], before);
    });
    for (let index = moves.length - 1; index >= 0; index -= 1) {
      const after = this.verdict(positions[index + 1]);
      if (after?.status !== 'solvable') continue;
      this.#learn(positions[index], { status: 'solvable', line: after.line && [moves[index], ...after.line] });
    }
  }

  /**
   * Finds a winning line or a proof that there is none, unless one is known.
   * @param {Position} position
   * @param {number} effort
   * @param {AbortSignal} signal
   */
  async solve(position, effort, signal) {
    const known = this.verdict(position);
    if (known?.line || known?.status === 'unsolvable') return known;
    return this.#learnAnswer(position, await post(`${position.game}/solve`, position.request, signal, effort));
  }

  /**
   * @param {Position} position
   * @param {number} effort
   * @param {AbortSignal} signal
   */
  async analyse(position, effort, signal) {
    const answer = await post(`${position.game}/analyze`, position.request, signal, effort);
    this.#learnAnswer(position, answer);
    for (const option of answer.options) {
      if (option.status !== 'unknown') this.#learnAnswer(position.play(position.readMove(option.move)), option);
    }
    this.#analysed.add(position.key);
  }

  /**
   * The line that leaves the least, from a position with no win.
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<{line: string[], optimal: boolean}>}
   */
  async bestFinish(position, signal) {
    const request = { ...position.request, best_effort: true };
    const { best } = await post(`${position.game}/solve`, request, signal, EFFORT.asked);
    return { line: readLine(position, best?.moves ?? []), optimal: Boolean(best?.optimal) };
  }

  /**
   * @param {Position} position
   * @param {Status} status
   */
  learnStatus(position, status) {
    if (status !== 'unknown') this.#learn(position, { status });
  }

  /**
   * Makes this the win that hints follow, in place of any that is known.
   * @param {Position} position
   * @param {string[]} line
   */
  prefer(position, line) {
    this.#verdicts.set(position.key, { status: 'solvable', line });
    this.#learnLine(position, line);
  }

  /**
   * @param {Position} position
   * @param {{status: Status, reason?: {kind: string, ends?: string[]}, moves?: unknown[]}} answer
   * @returns {Verdict}
   */
  #learnAnswer(position, { status, reason, moves }) {
    const line = status === 'solvable' && moves ? readLine(position, moves) : undefined;
    const verdict = { status, reason: reason?.kind, ends: reason?.ends, line };
    this.#learn(position, verdict);
    if (line) this.#learnLine(position, line);
    return verdict;
  }

  /**
   * One win settles every position along it.
   * @param {Position} position
   * @param {string[]} line
   */
  #learnLine(position, line) {
    line.reduce((before, move, index) => {
      const after = before.play(move);
      this.#learn(after, { status: 'solvable', line: line.slice(index + 1) });
      return after;
    }, position);
  }

  /**
   * @param {Position} position
   * @param {Verdict} verdict
   */
  #learn(position, verdict) {
    const known = this.#verdicts.get(position.key);
    if (!known || known.status === 'unknown' || (verdict.line && !known.line)) {
      this.#verdicts.set(position.key, verdict);
    }
  }
}

/**
 * @param {Position} position
 * @param {unknown[]} moves
 */
function readLine(position, moves) {
  return moves.map((move) => position.readMove(move));
}
