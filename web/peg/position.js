// Peg solitaire's rules.

import { PegBoard } from './board.js';

/** @import { Lattice } from './board.js' */

export class PegPosition {
  game = /** @type {const} */ ('peg');

  /**
   * @param {PegBoard} board
   * @param {boolean[]} pegs For each hole, whether it holds a peg.
   * @param {number | null} end The hole for the last peg, or `null` for anywhere.
   */
  constructor(board, pegs, end) {
    this.board = board;
    this.pegs = pegs;
    this.end = end;
    this.key = pegs.map(Number).join('');
    this.left = pegs.filter(Boolean).length;
    this.won = this.left === 1 && (end === null || pegs[end]);
    this.moves = [...board.jumps]
      .filter(([, { from, over, to }]) => pegs[from] && pegs[over] && !pegs[to])
      .map(([move]) => move);
  }

  /**
   * @param {string[]} rows Of `x`, `.` and spaces, as the API gives them.
   * @param {Lattice} lattice
   * @param {number | null} end
   */
  static drawn(rows, lattice, end) {
    const pegs = [...rows.join('').replaceAll(' ', '')].map((cell) => cell === 'x');
    return new PegPosition(new PegBoard(rows, lattice), pegs, end);
  }

  /**
   * A full board but for one hole.
   * @param {PegBoard} board
   * @param {number} start
   * @param {number | null} end
   */
  static vacancy(board, start, end) {
    return new PegPosition(
      board,
      board.holes.map((_, hole) => hole !== start),
      end,
    );
  }

  /** Tells it from every other position, on any board and with any end hole. */
  get problem() {
    return `${this.board.key}:${this.key}:${this.end}`;
  }

  get diagram() {
    return this.board.draw((hole) => (this.pegs[hole] ? 'x' : '.'));
  }

  /** It leaves the server nothing to guess: neither the board, nor the symbols, nor the notation. */
  get request() {
    return {
      board: 'custom',
      lattice: this.board.lattice,
      position: this.diagram,
      symbols: { peg: 'x', hole: '.' },
      notation: 'algebraic',
      end: this.end === null ? 'any' : this.board.name(this.end, 'algebraic'),
    };
  }

  /** @param {string} move */
  play(move) {
    if (!this.moves.includes(move)) throw new RangeError(`${move} is not a legal move`);
    const { from, over, to } = this.board.jump(move);
    return new PegPosition(this.board, this.pegs.with(from, false).with(over, false).with(to, true), this.end);
  }

  /** @param {{from: string, to: string}} move */
  readMove({ from, to }) {
    return from + to;
  }

  /** @param {string} move */
  writeMove(move) {
    return this.board.write([move], 'algebraic');
  }

  /**
   * The same pegs and end hole on another board, as far as it has holes for them. Triangles meet at their tops, and
   * all other boards at their middles.
   * @param {PegBoard} board
   */
  movedTo(board) {
    const old = this.board;
    const centred = !old.isTriangle || !board.isTriangle;
    const shift = (/** @type {number} */ growth) => (centred ? Math.trunc(growth / 2) : 0);
    const [down, right] = [shift(board.height - old.height), shift(board.width - old.width)];
    const sources = board.holes.map(({ row, column }) => old.at(row - down, column - right));
    const end = this.end === null ? -1 : sources.indexOf(this.end);
    const pegs = sources.map((source) => source >= 0 && this.pegs[source]);
    return new PegPosition(board, pegs, end < 0 ? null : end);
  }

  /** @param {boolean} allowed */
  withDiagonals(allowed) {
    return new PegPosition(this.board.withDiagonals(allowed), this.pegs, this.end);
  }

  /** @param {number | null} end */
  endingOn(end) {
    return new PegPosition(this.board, this.pegs, end);
  }
}
