// The server's named boards and their figures.

import { get } from '../api.js';
import { PegBoard } from './board.js';
import { PegPosition } from './position.js';

/** @import { Game } from '../play/game.js' */

/** @typedef {{name: string, board: PegBoard, opening: PegPosition, figures: Map<string, PegPosition>}} NamedBoard */

/** Where the first game on a board starts, if its middle hole will not do: several cannot be won from there. */
const STARTS = new Map([
  ['french', 'c1'],
  ['asymmetric', 'd5'],
  ['diamond', 'e3'],
  ['square6', 'c3'],
  ['square8', 'c4'],
  ['cross39', 'd5'],
  ['triangle4', 'a2'],
  ['triangle5', 'a1'],
  ['triangle6', 'a1'],
  ['triangle7', 'a2'],
  ['triangle8', 'a1'],
  ['triangle9', 'a1'],
  ['triangle10', 'a2'],
  ['hexagon4', 'c3'],
  ['hexagon5', 'e5'],
  ['rhombus6', 'c3'],
]);

export class Catalog {
  /** Empty until loaded. @type {NamedBoard[]} */
  boards = [];

  /** @param {AbortSignal} signal */
  async load(signal) {
    if (this.boards.length === 0) this.boards = (await get('peg/boards', {}, signal)).boards.map(readBoard);
    return this.boards;
  }

  /** @param {string} name */
  named(name) {
    return this.boards.find((named) => named.name === name);
  }

  /** @param {PegBoard} board */
  identify(board) {
    return this.boards.find((named) => named.board.shape === board.shape);
  }

  /**
   * `classic`, `dealt`, `own` or the name of a figure.
   * @param {Game} game
   */
  kindOf({ deal: { start, origin } }) {
    if (origin.seed) return 'dealt';
    if (!(start instanceof PegPosition) || start.left === start.board.holes.length - 1) return 'classic';
    const figures = this.identify(start.board)?.figures ?? [];
    return [...figures].find(([, figure]) => figure.key === start.key)?.[0] ?? 'own';
  }

  /**
   * The holes that a game on a named board usually starts from: the page's own choice, and the centre.
   * @param {PegBoard} board
   */
  usualStarts(board) {
    const opening = this.identify(board)?.opening;
    if (!opening) return [];
    const centre = board.isTriangle ? -1 : board.at((board.height - 1) / 2, (board.width - 1) / 2);
    return [...new Set([opening.pegs.indexOf(false), centre])].filter((hole) => hole >= 0);
  }
}

/**
 * @param {{name: string, lattice: PegBoard['lattice'], position: string[], figures?: Record<string, string[]>}} entry
 * @returns {NamedBoard}
 */
function readBoard({ name, lattice, position, figures }) {
  const board = new PegBoard(position, lattice);
  const middle = board.holes.length >> 1;
  const start = STARTS.get(name);
  return {
    name,
    board,
    opening: start ? PegPosition.vacancy(board, board.find(start), null) : PegPosition.vacancy(board, middle, middle),
    figures: new Map(
      Object.entries(figures ?? {}).map(([figure, rows]) => [figure, PegPosition.drawn(rows, lattice, middle)]),
    ),
  };
}
