// The Tower's rules. A tile is two digits, upper half first; a move is its two tiles, the lesser first.

export const COLUMNS = 4;
export const HEIGHT = 7;
export const DIFFICULTIES = /** @type {const} */ (['easy', 'medium', 'hard', 'expert']);

/** @typedef {{tile: string, column: number, row: number, top: boolean, bottom: boolean}} Place */

export class TowerPosition {
  game = /** @type {const} */ ('tower');

  /**
   * @param {string[][]} dealt The columns as dealt, each from the top.
   * @param {string[]} removed The tiles that have gone, in order.
   */
  constructor(dealt, removed) {
    this.dealt = dealt;
    this.removed = removed;
    this.columns = dealt.map((tiles) => tiles.filter((tile) => !removed.includes(tile)));
    /** Each tile on the table, and which of its halves are open. @type {Place[]} */
    this.places = this.columns.flatMap((tiles, column) =>
      tiles.map((tile, index) => ({
        tile,
        column,
        row: dealt[column].indexOf(tile),
        top: index === 0,
        bottom: index === tiles.length - 1,
      })),
    );
    this.key = this.columns.join('|');
    this.left = this.places.length;
    this.won = this.left === 0;
    this.moves = this.places.flatMap((one, index) =>
      this.places
        .slice(index + 1)
        .filter((other) => shown(one).some((pips) => shown(other).includes(pips)))
        .map((other) => TowerPosition.pair(one.tile, other.tile)),
    );
  }

  /** @param {string[][]} columns */
  static of(columns) {
    return new TowerPosition(columns, []);
  }

  /**
   * @param {string} one
   * @param {string} other
   */
  static pair(one, other) {
    return one < other ? one + other : other + one;
  }

  get request() {
    return { columns: this.columns.map((tiles) => tiles.map((tile) => [...tile].map(Number))) };
  }

  /** @param {string} move */
  play(move) {
    if (!this.moves.includes(move)) throw new RangeError(`${move} is not a legal move`);
    return new TowerPosition(this.dealt, [...this.removed, ...tilesOf(move)]);
  }

  /** @param {{tiles: {tile: number[]}[]}} move */
  readMove({ tiles }) {
    return TowerPosition.pair(tiles[0].tile.join(''), tiles[1].tile.join(''));
  }

  /** @param {string} move */
  writeMove(move) {
    return tilesOf(move).map(tileName).join(' ');
  }
}

/**
 * The numbers that a tile shows: none if it is covered, both if it is the last of its column.
 * @param {Place} place
 */
export function shown({ tile, top, bottom }) {
  return [...(top ? [tile[0]] : []), ...(bottom ? [tile[1]] : [])];
}

/** @param {string} move */
export function tilesOf(move) {
  return [move.slice(0, 2), move.slice(2)];
}

/** @param {string} tile */
export function tileName(tile) {
  return `${tile[0]}-${tile[1]}`;
}

/** @param {number[][][]} columns As the API gives them. */
export function readColumns(columns) {
  return columns.map((tiles) => tiles.map((tile) => tile.join('')));
}

/**
 * Why these columns make no game, if they do not.
 * @param {string[][]} columns
 * @returns {{kind: 'empty'} | {kind: 'repeated', tiles: string[]} | undefined}
 */
export function findFault(columns) {
  const all = columns.flat();
  if (all.length === 0) return { kind: 'empty' };
  const tiles = all.filter((tile) => all.filter((other) => other === tile || other === tile[1] + tile[0]).length > 1);
  return tiles.length > 0 ? { kind: 'repeated', tiles } : undefined;
}
