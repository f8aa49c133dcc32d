// The badge on a judged move. Each has its own sign, so colour is never the only cue.

import { html, icon } from './dom.js';

/** @import { Option, Status } from '../play/coach.js' */

/** @typedef {Status | 'mixed'} Mark */

/** @param {Mark | 'hint' | 'stuck'} mark */
export function badge(mark) {
  return html('span', `badge ${mark}`, icon(mark));
}

/**
 * One mark for several moves. It says safe, or losing, only if every one of them is.
 * @param {Option[]} options
 * @returns {Mark | undefined}
 */
export function commonMark(options) {
  const statuses = new Set(options.map(({ status }) => status));
  if (statuses.size <= 1) return [...statuses][0];
  return statuses.has('solvable') && statuses.has('unsolvable') ? 'mixed' : 'unknown';
}
