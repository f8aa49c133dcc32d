// One game and all that was played in it, whichever game it is.

/**
 * A position never changes: `play` makes another. A move is the short text that a shared link holds.
 * @typedef {object} Position
 * @property {'tower' | 'peg'} game
 * @property {string} key Tells it from the other positions of the same game.
 * @property {number} left How many tiles or pegs remain.
 * @property {boolean} won
 * @property {string[]} moves Every legal move.
 * @property {(move: string) => Position} play
 * @property {Record<string, unknown>} request The position and its goal, as the API takes them.
 * @property {(move: any) => string} readMove Takes a move as the API gives it.
 * @property {(move: string) => string} writeMove Gives a move as the API takes it.
 */

/**
 * Where a deal came from.
 * @typedef {object} Origin
 * @property {string} [seed]
 * @property {'easy' | 'medium' | 'hard' | 'expert'} [difficulty]
 * @property {boolean} [unique] Whether the dealer was asked for a puzzle with one solution.
 * @property {boolean} [daily] Whether it is the deal of the day that its seed names.
 * @property {boolean} [endGiven] Whether the dealer was told the end hole. The same seed deals another puzzle if not.
 * @property {boolean} [symmetric] Whether the dealer was asked for a symmetric puzzle.
 * @property {number} [rating]
 */

/**
 * A line on show.
 * @typedef {object} Solution
 * @property {number} from How many moves were played before it.
 * @property {string[]} line
 * @property {'win' | 'best' | 'bestFound'} kind
 * @property {string[]} before The game's moves when it was opened, with those to redo.
 */

/** How many lines a game keeps beside the current one. */
export const MAX_TRIES = 30;

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/**
 * Whether two positions pose the same problem, goal and all.
 * @param {Position} one
 * @param {Position} other
 */
export function sameProblem(one, other) {
  return JSON.stringify(one.request) === JSON.stringify(other.request);
}

/**
 * @param {Position} position
 * @param {string[]} line
 */
export function after(position, line) {
  return line.reduce((before, move) => before.play(move), position);
}

export class Game {
  id = newId();
  /**
   * How far the player has made it their own: only seen through a link, started, or played in or entered by hand.
   * @type {'seen' | 'started' | 'played'}
   */
  stage = 'started';
  /** When it was last opened or changed, in milliseconds since 1970. */
  usedAt = 0;
  /** The current line, with the moves that redo would bring back. @type {string[]} */
  moves = [];
  /** How many of `moves` are played. */
  cursor = 0;
  /** Lines that were left for another, the latest first. @type {string[][]} */
  tries = [];
  /** @type {Solution | null} */
  solution = null;
  /** The lines whose winning move the player made, each with its moves joined. @type {Set<string>} */
  wins = new Set();

  /**
   * @param {Position} start
   * @param {Origin} [origin]
   */
  constructor(start, origin = {}) {
    /** The game as it was set out. It differs from `start` once the goal is changed. */
    this.deal = { start, origin };
    /** The position before each move, and after the last. */
    this.positions = [start];
  }

  get start() {
    return this.positions[0];
  }

  /** A seed stands for a position and its goal, so with another goal there is none. @returns {Origin} */
  get origin() {
    return sameProblem(this.start, this.deal.start) ? this.deal.origin : {};
  }

  get position() {
    return this.positions[this.cursor];
  }

  get played() {
    return this.moves.slice(0, this.cursor);
  }

  /** Whether the game stands won by the player, and not by a solution or in someone's link. */
  get wonByHand() {
    return this.position.won && this.wins.has(this.played.join('-'));
  }

  /** The moves that undo and redo step through. */
  get path() {
    const { solution, moves } = this;
    return solution ? [...moves.slice(0, solution.from), ...solution.line] : moves;
  }

  /** The move that redo would play. @returns {string | undefined} */
  get next() {
    return this.path[this.cursor];
  }

  /** @param {string} move */
  play(move) {
    if (move !== this.next) this.solution = null;
    this.#reach([...this.played, move]);
  }

  /** If the game stands won, counts that as the player's own win. */
  claimWin() {
    if (this.position.won) this.wins.add(this.played.join('-'));
  }

  /** @param {number} cursor How many moves of `path` are to stand played. */
  goTo(cursor) {
    this.#reach(this.path.slice(0, cursor));
    if (this.solution && cursor < this.solution.from) this.closeSolution();
  }

  /** @param {string[]} line One of `tries`. */
  returnTo(line) {
    this.solution = null;
    this.#reach(line);
  }

  /**
   * @param {string[]} line
   * @param {Solution['kind']} kind
   */
  showSolution(line, kind) {
    this.closeSolution();
    this.solution = { from: this.cursor, line, kind, before: this.moves };
  }

  /** The steps that were taken stay played. If they have not left the player's own line, redo follows that again. */
  closeSolution() {
    const before = this.solution?.before;
    this.solution = null;
    if (before) this.#follow(startsWith(before, this.played) ? before : this.played);
  }

  /** @param {Position} start The same pieces with another goal, so that every move is still legal. */
  changeGoal(start) {
    this.closeSolution();
    this.positions = [start];
    this.#follow(this.moves);
  }

  /**
   * Adds a line to `tries`, and tells whether the game lacked it.
   * @param {string[]} line
   */
  keep(line) {
    if (this.#lineThrough(line)) return false;
    this.tries = [line, ...this.tries.filter((kept) => !startsWith(line, kept))].slice(0, MAX_TRIES);
    return true;
  }

  /**
   * Makes these the moves played. If they were played before, redo goes on as it did then.
   * @param {string[]} played
   */
  #reach(played) {
    const line = this.#lineThrough(played) ?? played;
    if (line !== this.moves) this.#follow(line);
    this.cursor = played.length;
  }

  /** @param {string[]} played */
  #lineThrough(played) {
    return [this.moves, ...this.tries].find((line) => startsWith(line, played));
  }

  /** @param {string[]} line */
  #follow(line) {
    const positions = [this.start];
    line.forEach((move, index) => positions.push(positions[index].play(move)));
    const left = this.moves;
    this.positions = positions;
    this.moves = line;
    this.tries = this.tries.filter((kept) => !startsWith(line, kept));
    this.keep(left);
  }
}

/**
 * @param {string[]} line
 * @param {string[]} start
 */
function startsWith(line, start) {
  return start.every((move, index) => line[index] === move);
}
