// Par, the fewest chains that win a puzzle, and the lines that keep to it.

import { ApiError, post } from '../api.js';
import { EFFORT } from '../play/coach.js';
import { PegPosition } from './position.js';

/** @import { Game } from '../play/game.js' */
/** @import { Session } from '../play/session.js' */

/** With more pegs than this, the proof seldom fits into the time that a player would wait. */
const MAX_PEGS = 24;

export class Par {
  /** For each problem asked about, its par, or `null` if none was proved. @type {Map<string, number | null>} */
  #pars = new Map();
  /** The win with the fewest chains found, by a position and the peg that has just jumped. @type {Map<string, string[]>} */
  #lines = new Map();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The par of the game on the table, if it is proved. */
  get known() {
    const start = this.#session.game?.start;
    return (start instanceof PegPosition && this.#pars.get(start.problem)) || undefined;
  }

  /** The request that `known` is waiting for. */
  get missing() {
    const { game, coach } = this.#session;
    const start = game?.start;
    if (!(start instanceof PegPosition) || !this.#isWorthAsking(start) || this.#pars.has(start.problem))
      return undefined;
    if (coach.verdict(start)?.status === 'unsolvable') return undefined;
    return (/** @type {AbortSignal} */ signal) =>
      this.#ask(start, undefined, signal).catch((error) => {
        // Nobody is waiting for par, so a failure is no news.
        if (!(error instanceof ApiError)) throw error;
        this.#pars.set(start.problem, null);
      });
  }

  /**
   * A win with the fewest chains from where the game stands, if one is quick to find.
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async line({ start, position, played }, signal) {
    if (!(start instanceof PegPosition && position instanceof PegPosition) || !this.#isWorthAsking(start))
      return undefined;
    if (this.#session.coach.verdict(position)?.status === 'unsolvable') return undefined;
    const last = played.at(-1);
    const moving = last === undefined ? undefined : position.board.jump(last).to;
    if (!this.#lines.has(keyOf(position, moving))) await this.#ask(position, moving, signal);
    return this.#lines.get(keyOf(position, moving));
  }

  /** @param {PegPosition} start */
  #isWorthAsking(start) {
    return start.left > 1 && start.left <= MAX_PEGS && this.#pars.get(start.problem) !== null;
  }

  /**
   * @param {PegPosition} position
   * @param {number | undefined} moving The hole of the peg that has just jumped. There is none at the start.
   * @param {AbortSignal} signal
   */
  async #ask(position, moving, signal) {
    const { board } = position;
    const hole = moving === undefined ? undefined : board.name(moving, 'algebraic');
    const answer = await post(
      'peg/solve',
      { ...position.request, shortest: true, moving: hole },
      signal,
      EFFORT.glance,
    );
    if (moving === undefined) this.#pars.set(position.problem, answer.optimal ? answer.chains : null);
    /** @type {string[]} */
    const line = (answer.moves ?? []).map(position.readMove);
    line.reduce((before, move, index) => {
      this.#lines.set(keyOf(before, index > 0 ? board.jump(line[index - 1]).to : moving), line.slice(index));
      return before.play(move);
    }, position);
  }
}

/**
 * @param {PegPosition} position
 * @param {number | undefined} moving
 */
function keyOf(position, moving) {
  return `${position.problem}:${moving}`;
}
