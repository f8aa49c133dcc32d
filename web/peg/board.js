// A peg board's holes, their names and its jumps. A hole is its index in reading order.

/**
 * @typedef {keyof typeof AXES} Lattice
 * @typedef {'rowcol' | 'algebraic' | 'numbered'} Notation
 * @typedef {{from: number, over: number, to: number}} Jump
 */

/** One step along each axis, as rows down and columns right. Triangles are held left-aligned, as in the API. */
const AXES = {
  square: [
    [0, 1],
    [1, 0],
  ],
  triangular: [
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  diagonal: [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ],
};

export const LATTICES = /** @type {Lattice[]} */ (Object.keys(AXES));

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export class PegBoard {
  /** Each jump by its move, which is two algebraic names: `d2d4`. @type {Map<string, Jump>} */
  jumps = new Map();

  /**
   * @param {string[]} rows A diagram, in which all but a space is a hole.
   * @param {Lattice} lattice
   */
  constructor(rows, lattice) {
    this.lattice = lattice;
    this.holes = rows.flatMap((text, row) =>
      [...text].flatMap((cell, column) => (cell === ' ' ? [] : { row, column })),
    );
    this.height = Math.max(...this.holes.map(({ row }) => row)) + 1;
    this.width = Math.max(...this.holes.map(({ column }) => column)) + 1;
    this.triangular = lattice === 'triangular';
    this.diagonal = lattice === 'diagonal';
    /** The same for boards whose holes lie alike, with diagonal jumps or without. */
    this.shape = `${this.triangular}:${this.draw(() => '.')}`;
    /** The same for boards with the same holes and jumps. */
    this.key = `${lattice}:${this.shape}`;
    /** @type {Notation} */
    this.usualNotation = this.triangular ? 'numbered' : 'rowcol';

    const steps = AXES[lattice].flatMap(([down, right]) => [
      [down, right],
      [-down, -right],
    ]);
    this.holes.forEach(({ row, column }, from) => {
      for (const [down, right] of steps) {
        const [over, to] = [1, 2].map((far) => this.at(row + far * down, column + far * right));
        if (over >= 0 && to >= 0) this.jumps.set(this.move(from, to), { from, over, to });
      }
    });
  }

  get isTriangle() {
    return this.triangular && this.holes.every(({ row, column }) => column <= row);
  }

  /**
   * A triangular board has no diagonals, and stays as it is.
   * @param {boolean} allowed
   * @returns {PegBoard}
   */
  withDiagonals(allowed) {
    if (this.triangular || allowed === this.diagonal) return this;
    const rows = this.draw(() => '.');
    return new PegBoard(rows, allowed ? 'diagonal' : 'square');
  }

  /**
   * @param {number} hole
   * @param {Notation} notation
   */
  name(hole, notation) {
    const { row, column } = this.holes[hole];
    if (notation === 'numbered') return String(hole + 1);
    if (notation === 'algebraic') return columnName(column) + (row + 1);
    return [this.height - row, column + 1].join(Math.max(this.height, this.width) > 9 ? ',' : '');
  }

  /**
   * The hole with this algebraic name, or -1.
   * @param {string} name
   */
  find(name) {
    return this.holes.findIndex((_, hole) => this.name(hole, 'algebraic') === name);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    return this.name(from, 'algebraic') + this.name(to, 'algebraic');
  }

  /** @param {string} move */
  jump(move) {
    const jump = this.jumps.get(move);
    if (!jump) throw new RangeError(`${move} is not a jump on this board`);
    return jump;
  }

  /**
   * A line as the API writes it, with each chain joined: `64-44 75-73-53`.
   * @param {string[]} line
   * @param {Notation} notation
   */
  write(line, notation) {
    const jumps = line.map((move) => this.jump(move));
    const parts = jumps.map(({ from, to }, index) => {
      const opening = jumps[index - 1]?.to === from ? '' : ` ${this.name(from, notation)}`;
      return `${opening}-${this.name(to, notation)}`;
    });
    return parts.join('').trim();
  }

  /**
   * How many runs of jumps by one peg a line has.
   * @param {string[]} line
   */
  chains(line) {
    return line.filter((move, index) => index === 0 || this.jump(line[index - 1]).to !== this.jump(move).from).length;
  }

  /** @param {(hole: number) => string} symbol */
  draw(symbol) {
    const rows = Array.from({ length: this.height }, () => '');
    this.holes.forEach(({ row, column }, hole) => (rows[row] = rows[row].padEnd(column) + symbol(hole)));
    return rows;
  }

  /**
   * The hole in this place, or -1.
   * @param {number} row
   * @param {number} column
   */
  at(row, column) {
    return this.holes.findIndex((hole) => hole.row === row && hole.column === column);
  }
}

/**
 * From `a` to `z`, and on from `aa`.
 * @param {number} column
 */
function columnName(column) {
  return LETTERS.charAt(Math.floor(column / LETTERS.length) - 1) + LETTERS[column % LETTERS.length];
}
