// Puts the server's errors into the player's language.

import { lookUp, t } from '../words/language.js';
import { html } from './dom.js';

/** @import { ApiError } from '../api.js' */

/**
 * The page's own sentence; then, where it names a cause and a place that the code does not, the server's.
 * @param {ApiError} error
 * @param {boolean} [dealing]
 * @returns {(Node | string)[]}
 */
export function explain({ code, detail, retryAfter }, dealing = false) {
  if (code === 'busy') return [t.errors.busy(retryAfter)];
  if (code === 'bad_query' && dealing) return [t.errors.noDeal];
  const sentence = lookUp(t.errors.codes, code);
  if (sentence && code !== 'invalid_request') return [sentence];
  const quote = html('span', '', detail);
  quote.lang = 'en';
  return [sentence ?? t.errors.other, ...(detail ? [' ', html('small', '', `${t.errors.detail} `, quote)] : [])];
}
