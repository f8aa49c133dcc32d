// One game's history, whichever game it is.

/**
 * A position never changes: `play` makes another. A move is the short text that a shared link holds.
 * @typedef {object} Position
 * @property {'tower' | 'peg'} game
 * @property {string} key Tells it from the other positions of the same game.
 * @property {number} left How many tiles or pegs remain.
 * @property {boolean} won
 * @property {string[]} moves Every legal move.
 * @property {(move: string) => Position} play
 * @property {Record<string, unknown>} request The position as the API takes it.
 * @property {(move: any) => string} readMove Takes a move as the API gives it.
 */

/**
 * Where a deal came from. It is only a caption.
 * @typedef {{seed?: string, difficulty?: 'easy' | 'medium' | 'hard' | 'expert'}} Origin
 */

export class Game {
  /** Every move, those that redo would bring back too. @type {string[]} */
  moves = [];
  /** How many of `moves` are played. */
  cursor = 0;

  /**
   * @param {Position} start
   * @param {Origin} [origin]
   */
  constructor(start, origin = {}) {
    this.start = start;
    this.origin = origin;
    /** The position before each move, and after the last. */
    this.positions = [start];
  }

  get position() {
    return this.positions[this.cursor];
  }

  get played() {
    return this.moves.slice(0, this.cursor);
  }

  /** The move that redo would play. @returns {string | undefined} */
  get next() {
    return this.moves[this.cursor];
  }

  /** @param {string} move */
  play(move) {
    if (move !== this.next) this.plan([move]);
    this.cursor += 1;
  }

  /**
   * Makes `line` the moves that redo steps through.
   * @param {string[]} line
   */
  plan(line) {
    this.moves = [...this.played, ...line];
    this.positions.length = this.cursor + 1;
    for (const move of line) this.positions.push(this.positions[this.positions.length - 1].play(move));
  }
}
