// A series of ten games, and its grade.

export const GAMES = 10;
const RESULTS = /** @type {const} */ (['won', 'helped', 'lost']);

/** @typedef {typeof RESULTS[number]} Result `helped` is a win too. */

export class Series {
  /** The game on the table, from 0. It has been decided if `results` reaches that far. */
  round = 0;
  /** @type {Result[]} */
  results = [];
  /** Whether help has been taken in this round. */
  helped = false;

  /** @param {string} seed */
  constructor(seed) {
    this.seed = seed;
  }

  /**
   * The series in a stored value, or `null` if it holds none.
   * @param {any} stored
   */
  static restore(stored) {
    const { seed, round, results, helped } = stored ?? {};
    if (typeof seed !== 'string' || !Array.isArray(results) || !results.every((each) => RESULTS.includes(each))) {
      return null;
    }
    if (!(round === results.length || round === results.length - 1) || round < 0 || round >= GAMES) return null;
    return Object.assign(new Series(seed), { round, results, helped: helped === true });
  }

  /** @param {number} round */
  seedOf(round) {
    return `${this.seed}-${round + 1}`;
  }

  get decided() {
    return this.results.length > this.round;
  }

  get finished() {
    return this.results.length === GAMES;
  }

  get wins() {
    return this.results.filter((result) => result !== 'lost').length;
  }

  get grade() {
    if (this.wins >= 8) return 'excellent';
    if (this.wins >= 6) return 'good';
    return this.wins >= 1 ? 'poor' : 'veryPoor';
  }

  /**
   * Settles this round, unless it is settled already.
   * @param {boolean} won
   */
  record(won) {
    if (this.decided) return;
    if (won) this.results.push(this.helped ? 'helped' : 'won');
    else this.results.push('lost');
  }

  /** Moves on to the first round that is not settled. */
  advance() {
    if (!this.decided || this.finished) return;
    this.round += 1;
    this.helped = false;
  }
}
