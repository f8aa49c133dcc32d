// Shared links. docs/page.md gives the format, and every later release must still read it.

import { LATTICES, PegBoard } from './peg/board.js';
import { PegPosition } from './peg/position.js';
import { Game } from './play/game.js';
import { DIFFICULTIES, TowerPosition, findFault } from './tower/position.js';

const VERSION = '1';
/** The API's limits on a board. */
const MAX_SIDE = 64;
const MAX_HOLES = 128;

export class LinkError extends Error {
  /** @param {'damaged' | 'newer'} kind */
  constructor(kind) {
    super(`the link is ${kind}`);
    this.kind = kind;
  }
}

/**
 * The part of a link after `#`.
 * @param {Pick<Game, 'start' | 'played' | 'origin'>} game
 */
export function writeLink({ start, played, origin }) {
  const all = {
    game: start.game,
    seed: origin.seed,
    difficulty: origin.difficulty,
    unique: origin.unique ? '1' : '',
    symmetric: origin.symmetric ? '1' : '',
    rating: origin.rating?.toString(),
    daily: origin.daily ? '1' : '',
    given: origin.endGiven ? 'end' : '',
    ...(start instanceof TowerPosition && writeTower(start)),
    ...(start instanceof PegPosition && writePeg(start)),
    moves: played.join('-'),
  };
  const fields = Object.entries(all).flatMap(([name, value]) => (value ? [[name, value]] : []));
  // The length comes before the game, so no cut can take it and leave a game.
  return new URLSearchParams([['v', VERSION], ['length', String(lengthOf(fields))], ...fields]).toString();
}

/** @param {Iterable<string[]>} fields */
function lengthOf(fields) {
  const values = [...fields].flatMap(([name, value]) => (name === 'v' || name === 'length' ? [] : value));
  return new TextEncoder().encode(values.join('')).length;
}

/**
 * `readLink` for a value that may be anything.
 * @param {unknown} fragment
 */
export function tryLink(fragment) {
  try {
    return { game: typeof fragment === 'string' ? readLink(fragment) : null, error: null };
  } catch (error) {
    if (error instanceof LinkError) return { game: null, error };
    throw error;
  }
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
  check(lengthOf(fields) >= Number(fields.get('length')));

  const name = fields.get('game');
  check(name === 'tower' || name === 'peg');
  const rating = fields.get('rating') ?? '';
  const game = new Game(name === 'tower' ? readTower(fields) : readPeg(fields), {
    seed: fields.get('seed') ?? undefined,
    difficulty: DIFFICULTIES.find((known) => known === fields.get('difficulty')),
    unique: fields.get('unique') === '1',
    symmetric: fields.get('symmetric') === '1',
    rating: /^\d\d?(\.\d+)?$/.test(rating) ? Number(rating) : undefined,
    daily: fields.get('daily') === '1',
    endGiven: fields.get('given') === 'end',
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
  const lattice = LATTICES.find((known) => known === (fields.get('lattice') ?? 'square'));
  check(lattice);
  const written = (fields.get('rows') ?? '').split('-');
  check(written.length <= MAX_SIDE && written.every((row) => /^(\d{0,2}[xo])*$/.test(row)));
  const rows = written.map((row) => row.replaceAll('o', '.').replace(/\d+/g, (gap) => ' '.repeat(Number(gap))));
  // Holes are named from the top left of the board, so it has to touch both edges.
  check(rows[0] && rows.some((row) => /^\S/.test(row)) && rows.every((row) => row.length <= MAX_SIDE));
  const cells = rows.join('').replaceAll(' ', '');
  check(cells.length <= MAX_HOLES && cells.includes('x'));
  const board = new PegBoard(rows, lattice);
  const end = fields.has('end') ? board.find(fields.get('end') ?? '') : null;
  check(end !== -1);
  return PegPosition.drawn(rows, lattice, end);
}
