// Reading a seed from its field.

import { t } from '../words/language.js';
import { find } from './dom.js';

/** The API takes 128 bytes. */
const MAX_BYTES = 128;

/**
 * The seed as typed, which may be empty; `null`, with a message at the field, if it is too long.
 * @param {string} id
 * @param {number} [spare] Bytes to leave for a suffix.
 */
export function readSeed(id, spare = 0) {
  const field = find(id, HTMLInputElement);
  const seed = field.value.trim();
  if (new TextEncoder().encode(seed).length + spare <= MAX_BYTES) return seed;
  field.setCustomValidity(t.seedTooLong);
  field.reportValidity();
  field.addEventListener('input', () => field.setCustomValidity(''), { once: true });
  return null;
}
