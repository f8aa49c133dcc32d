// Shared links. docs/page.md gives the format, and every later release must still read it.

import { PegBoard } from './peg/board.js';
import { PegPosition } from './peg/position.js';
import { Game } from './play/game.js';
import { DIFFICULTIES, TowerPosition, findFault } from './tower/position.js';

const VERSION = '1';

export class LinkError extends Error {
  /** @param {'damaged' | 'newer'} kind */
  constructor(kind) {
    super(`the link is ${kind}`);
    this.kind = kind;
  }
}

/**
 * The part of a link after `#`.
 * @param {Game} game
 */
export function writeLink({ start, played, origin }) {
  const fields = {
    v: VERSION,
    game: start.game,
    seed: origin.seed,
    difficulty: origin.difficulty,
    ...(start instanceof TowerPosition && writeTower(start)),
    ...(start instanceof PegPosition && writePeg(start)),
    moves: played.join('-'),
  };
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ).toString();
}

/**
 * The game in a link's fragment, or `null` if the fragment is not a shared link at all.
 * @param {string} fragment
 * @throws {LinkError}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const version = fields.get('v');
  if (version === null) return null;
  if (version !== VERSION) throw new LinkError(Number(version) > Number(VERSION) ? 'newer' : 'damaged');

  const name = fields.get('game');
  check(name === 'tower' || name === 'peg');
  const game = new Game(name === 'tower' ? readTower(fields) : readPeg(fields), {
    seed: fields.get('seed') ?? undefined,
    difficulty: DIFFICULTIES.find((known) => known === fields.get('difficulty')),
  });
  const moves = fields.get('moves');
  for (const written of moves ? moves.split('-') : []) {
    const move = name === 'tower' ? TowerPosition.pair(written.slice(0, 2), written.slice(2)) : written;
    check(game.position.moves.includes(move));
    game.play(move);
  }
  return game;
}

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
function check(condition) {
  if (!condition) throw new LinkError('damaged');
}

/** @param {TowerPosition} position */
function writeTower({ columns }) {
  return {
    columns: columns
      .map((tiles) => tiles.join(''))
      .join('-')
      .replace(/-+$/, ''),
  };
}

/** @param {URLSearchParams} fields */
function readTower(fields) {
  const written = (fields.get('columns') ?? '').split('-');
  check(written.length <= 4 && written.every((column) => /^([0-6]{2}){0,7}$/.test(column)));
  const columns = written.map((column) => column.match(/../g) ?? []);
  check(!findFault(columns));
  return TowerPosition.of(columns);
}

/** @param {PegPosition} position */
function writePeg({ board, diagram, end }) {
  const rows = diagram.map((row) => row.replaceAll('.', 'o').replace(/ +/g, (gap) => String(gap.length)));
  return {
    lattice: board.lattice === 'square' ? undefined : board.lattice,
    rows: rows.join('-'),
    end: end === null ? undefined : board.name(end, 'algebraic'),
  };
}

/** @param {URLSearchParams} fields */
function readPeg(fields) {
  const lattice = fields.get('lattice') ?? 'square';
  check(lattice === 'square' || lattice === 'triangular');
  const written = (fields.get('rows') ?? '').split('-');
  check(written.length <= 16 && written.every((row) => /^(\d{0,2}[xo]){0,16}$/.test(row)));
  const rows = written.map((row) => row.replaceAll('o', '.').replace(/\d+/g, (gap) => ' '.repeat(Number(gap))));
  // Holes are named from the top left of the board, so it has to touch both edges.
  check(rows[0] && rows.some((row) => /^\S/.test(row)) && rows.every((row) => row.length <= 16));
  const board = new PegBoard(rows, lattice);
  check(board.holes.length <= 128 && rows.join('').includes('x'));
  const end = fields.has('end') ? board.find(fields.get('end') ?? '') : null;
  check(end !== -1);
  return PegPosition.drawn(rows, lattice, end);
}
