// An order for a peg puzzle, and the deal that the server makes of it.

import { ApiError, get } from '../api.js';
import { Game } from '../play/game.js';
import { PegPosition } from './position.js';

/** @import { PegBoard } from './board.js' */
/** @import { Catalog } from './catalog.js' */

/** The choice of end hole that leaves it to the dealer. */
export const BY_SEED = 'seed';

/**
 * What the New game card asks for. An empty text leaves that choice to the dealer.
 * @typedef {object} Order
 * @property {PegBoard} board
 * @property {string} end A hole's index, `BY_SEED`, or nothing for anywhere.
 * @property {string} difficulty
 * @property {boolean} unique
 * @property {boolean} symmetric
 * @property {string} pegs
 * @property {string} seed
 */

/**
 * A board with no name cannot be dealt on, so the first named one stands in for it.
 * @param {Order} order
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 */
export async function dealPuzzle(order, catalog, signal) {
  const { difficulty, unique, symmetric, pegs, seed } = order;
  const [first] = await catalog.load(signal);
  const own = catalog.identify(order.board);
  const named = own ?? first;
  const board = named.board.withDiagonals(order.board.diagonal);
  const endGiven = own !== undefined && order.end !== BY_SEED && order.end !== '';
  const end = endGiven ? board.name(Number(order.end), 'algebraic') : '';
  const lattice = board.diagonal ? board.lattice : '';
  const query = { board: named.name, lattice, seed, pegs, end, difficulty, unique: unique ? 'true' : '' };
  // That board's only mirror lies along a diagonal.
  const level = symmetric && { symmetry: named.name === 'asymmetric' ? 'full' : 'mirror', rating: 'any' };
  const deal = await get('peg/deal', { ...query, ...level, notation: 'algebraic' }, signal).catch((error) => {
    throw refusalOf(error, order);
  });
  // A grade or a rating holds only for the end hole that it was dealt with.
  const endsAnywhere = order.end === '' && !difficulty && !unique && !symmetric;
  const position = PegPosition.drawn(deal.position, board.lattice, endsAnywhere ? null : board.find(deal.end));
  return new Game(position, {
    seed: deal.seed,
    endGiven,
    difficulty: difficulty ? deal.difficulty : undefined,
    unique,
    symmetric,
    rating: deal.rating ?? undefined,
  });
}

/**
 * The usual advice is to change the number of pegs. If none was given, another choice is at fault.
 * @param {unknown} error
 * @param {Order} order
 */
function refusalOf(error, { pegs, difficulty, unique }) {
  const kind = error instanceof ApiError ? error.cause?.kind : undefined;
  if (pegs === '' && kind === 'no_level_found') return new ApiError('no_symmetric_deal', { status: 400 });
  if (pegs !== '' || (kind !== 'no_graded_deal_found' && kind !== 'no_deal_found')) return error;
  const ungraded = unique ? 'no_unique_deal' : 'no_deal_for_end';
  return new ApiError(difficulty ? 'no_deal_of_difficulty' : ungraded, { status: 400 });
}

/**
 * @param {string} seed
 * @param {AbortSignal} signal
 */
export async function dealDaily(seed, signal) {
  const query = { board: 'english', difficulty: 'hard', unique: 'true', seed, notation: 'algebraic' };
  const deal = await get('peg/deal', query, signal);
  const position = PegPosition.drawn(deal.position, 'square', null);
  return new Game(position.endingOn(position.board.find(deal.end)), {
    seed,
    difficulty: deal.difficulty,
    unique: true,
  });
}
