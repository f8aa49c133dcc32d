// Reading the fields of a deal, and refusing them in the page's language rather than the browser's.

import { t } from '../words/language.js';
import { byId, find, onClick } from './dom.js';

/** The API takes 128 bytes. */
const MAX_SEED_BYTES = 128;

/**
 * Deals on the button, or on Enter in a text field. A form by itself would also deal on Enter in a list or on a switch.
 * @param {string} form
 * @param {string} button
 * @param {() => void} deal
 */
export function onDeal(form, button, deal) {
  onClick(button, deal);
  byId(form).addEventListener('submit', (event) => event.preventDefault());
  byId(form).addEventListener('keydown', ({ key, target, isComposing }) => {
    if (key === 'Enter' && !isComposing && target instanceof HTMLInputElement && target.role !== 'switch') deal();
  });
}

/**
 * The seed as typed, which may be empty; `null`, with a message at the field, if it is too long.
 * @param {string} id
 * @param {number} [spare] Bytes to leave for a suffix.
 */
export function readSeed(id, spare = 0) {
  const field = find(id, HTMLInputElement);
  const seed = field.value.trim();
  return new TextEncoder().encode(seed).length + spare <= MAX_SEED_BYTES ? seed : refuse(field, t.seedTooLong);
}

/**
 * The number of pegs, which may be empty; `null`, with a message at the field, if it is out of the field's range.
 * @param {string} id
 */
export function readPegCount(id) {
  const field = find(id, HTMLInputElement);
  field.setCustomValidity('');
  if (!field.validity.valid) return refuse(field, t.peg.countRange(Number(field.min), Number(field.max)));
  return field.value && String(field.valueAsNumber);
}

/**
 * @param {HTMLInputElement} field
 * @param {string} message
 */
function refuse(field, message) {
  field.setCustomValidity(message);
  field.reportValidity();
  for (const type of ['input', 'blur']) field.addEventListener(type, () => field.setCustomValidity(''), { once: true });
  return null;
}
