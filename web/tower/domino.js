// Draws a domino.

import { html } from '../ui/dom.js';

/** For each number, its pips' places on a three by three grid, in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string | undefined} digit Nothing draws a half that is still to be entered. */
export function half(digit) {
  if (!digit) return html('span', 'half missing');
  return html('span', 'half', ...PIPS[Number(digit)].map((place) => html('span', `pip at-${place}`)));
}

/** @param {string} tile */
export function domino(tile) {
  return html('span', 'domino', half(tile[0]), half(tile[1]));
}
