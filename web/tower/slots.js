// The places of the Tower's editor, in reading order, and what can be wrong with them.
// Each holds nothing, one digit, a tile's two, or a slip from typed or pasted text.

import { t } from '../words/language.js';
import { COLUMNS, HEIGHT, TowerPosition, findFault, tileName } from './position.js';
import { SLIP, isTile } from './sketch.js';

export const SLOTS = COLUMNS * HEIGHT;

const SET = [...'0123456'].flatMap((high, _, digits) => digits.filter((low) => low <= high).map((low) => high + low));

/**
 * The column and the row, from 1.
 * @param {number} slot
 * @returns {[number, number]}
 */
export function placeOf(slot) {
  return [(slot % COLUMNS) + 1, Math.floor(slot / COLUMNS) + 1];
}

/** @param {string[][]} columns */
export function slotsOf(columns) {
  return Array.from({ length: SLOTS }, (_, slot) => columns[slot % COLUMNS]?.[Math.floor(slot / COLUMNS)] ?? '');
}

/**
 * @param {unknown} value
 * @returns {value is string[]}
 */
export function areSlots(value) {
  const isCell = (/** @type {unknown} */ cell) => typeof cell === 'string' && /^([0-6]{0,2}$|\?)/.test(cell);
  return Array.isArray(value) && value.length === SLOTS && value.every(isCell);
}

/**
 * The tiles of the set that are in no slot.
 * @param {string[]} slots
 */
export function missingTiles(slots) {
  return SET.filter((tile) => !slots.includes(tile) && !slots.includes(tile[1] + tile[0]));
}

/**
 * Each slot that is wrong as it stands, with a sentence that says why.
 * @param {string[]} slots
 * @param {number} [begun] A slot whose lower half is still to come.
 * @returns {Map<number, string>}
 */
export function findSlips(slots, begun) {
  const fault = findFault([slots.filter(isTile)]);
  const repeated = fault?.kind === 'repeated' ? fault.tiles : [];
  const lacks = slots.every(Boolean) ? ` ${t.tower.missing(missingTiles(slots).map(tileName))}` : '';
  const why = (/** @type {string} */ cell, /** @type {number} */ slot) => {
    const [column, row] = placeOf(slot);
    if (cell === SLIP) return t.tower.shortRow(row);
    if (cell.startsWith(SLIP)) return t.tower.notATile(cell.slice(1), column, row) + lacks;
    if (cell.length === 1 && slot !== begun) return t.tower.unfinished(column, row);
    if (repeated.includes(cell)) return t.tower.repeated(tileName(cell)) + lacks;
    const filled = slots.flatMap((other, index) => (other && index % COLUMNS === slot % COLUMNS ? index : []));
    return !cell && slot > filled[0] && slot < filled[filled.length - 1] ? t.tower.gap(column) : '';
  };
  return new Map(slots.flatMap((cell, slot) => (why(cell, slot) ? [[slot, why(cell, slot)]] : [])));
}

/**
 * The position, or a sentence that says what is wrong with it.
 * @param {string[]} slots
 */
export function positionOf(slots) {
  const [slip] = findSlips(slots).values();
  if (slip) return slip;
  const columns = Array.from({ length: COLUMNS }, (_, column) =>
    slots.filter((cell, slot) => cell && slot % COLUMNS === column),
  );
  const used = columns.findLastIndex((tiles) => tiles.length > 0) + 1;
  return used === 0 ? t.tower.empty : TowerPosition.of(columns.slice(0, used));
}
