// Has the server read a pasted diagram, on the board that the player has before them if it fits there.

import { ApiError, post } from '../api.js';
import { linesOf, parsePasted } from '../ui/pasted.js';
import { PegPosition } from './position.js';

/** What usually stands for each, the likeliest first. */
const USUAL = {
  peg: ['x', '1', 'true', '*', '●', '•', '+', 'p', 'o', '#'],
  hole: ['.', '0', 'false', '○', 'o', 'h', '·', '_', '-'],
};

/** A word that is one symbol, or any character but a separator, a bracket or a quote. */
const SYMBOL = /-1|true|false|null|none|истина|ложь|[^\s,;"'[\]{}()\p{M}]/giu;

/**
 * @typedef {object} Choices
 * @property {string} [board]
 * @property {boolean} keepBoard Whether the player chose that board. A plain diagram of another named board then
 *   passes if its pegs fit, just as when the board is chosen after reading.
 * @property {(drawn: PegPosition) => boolean} fits
 * @property {string} peg
 * @property {string} hole
 */

/**
 * @param {string} text
 * @param {Choices} choices
 * @param {AbortSignal} signal
 */
export async function readDiagram(text, { board, keepBoard, fits, peg, hole }, signal) {
  const request = { position: parsePasted(text), symbols: completeSymbols(text, peg, hole), moves: [] };
  const readOn = async (/** @type {string | undefined} */ name) => {
    const answer = await post('peg/verify', { ...request, board: name }, signal);
    return { answer, drawn: PegPosition.drawn(answer.position, answer.lattice, null) };
  };
  try {
    return await readOn(board);
  } catch (error) {
    const misfit = error instanceof ApiError && ['invalid_request', 'ambiguous_diagram'].includes(error.code);
    if (!board || !misfit) throw error;
    if (!keepBoard) return readOn(undefined);
    const other = await readOn(undefined).catch(() => null);
    if (other && other.answer.board !== 'custom' && !other.answer.warnings?.length && fits(other.drawn)) return other;
    throw error;
  }
}

/**
 * The server wants both symbols or neither. If the player gave one, the other is in the text.
 * @param {string} text
 * @param {string} peg
 * @param {string} hole
 */
export function completeSymbols(text, peg, hole) {
  if (peg && hole) return { peg, hole };
  if (peg) return { peg, hole: otherSymbol(text, peg, USUAL.hole) };
  return hole ? { peg: otherSymbol(text, hole, USUAL.peg), hole } : undefined;
}

/**
 * @param {string} text
 * @param {string} given
 * @param {string[]} usual
 */
function otherSymbol(text, given, usual) {
  const all = [...linesOf(text).join('\n').matchAll(SYMBOL)].map(([symbol]) => symbol);
  const unlike = all.filter((symbol) => symbol.toLowerCase() !== given.toLowerCase());
  // With nothing else in the text, `O` and `o` must be the two symbols.
  const others = unlike.length > 0 || !all.includes(given) ? unlike : all.filter((symbol) => symbol !== given);
  const known = usual.flatMap((likely) => others.find((symbol) => symbol.toLowerCase() === likely) ?? []);
  // A symbol for what is off the board would stand in the first corner.
  const inside = others.find((symbol) => symbol !== all[0]);
  return known.at(0) ?? inside ?? others.at(0) ?? usual.find((likely) => likely !== given.toLowerCase());
}
