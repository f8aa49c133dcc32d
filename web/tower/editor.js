// Entering a Tower: two digits a tile, row by row, or pasted text.

import { ApiError, post } from '../api.js';
import { ArrowKeys } from '../ui/arrow-keys.js';
import { byId, enable, find, html, onClick, redraw, setClasses } from '../ui/dom.js';
import { explainWarnings } from '../ui/errors.js';
import { parsePasted } from '../ui/pasted.js';
import { t } from '../words/language.js';
import { domino, half } from './domino.js';
import { TowerPosition, readColumns, tileName } from './position.js';
import { SLIP, asColumns, isTile, plainDirection, sketch } from './sketch.js';
import { SLOTS, areSlots, findSlips, missingTiles, placeOf, positionOf, slotsOf } from './slots.js';
import { Typist } from './typist.js';

/** @import { Position } from '../play/game.js' */
/** @import { Listener, Reading } from '../ui/editor-dialog.js' */

const DIGITS = [...'0123456'];

export class TowerEditor {
  example = '1-0  1-1\n0-0  0-2\n2-1  2-2';
  #typist = new Typist();
  #grid = byId('slots');
  #slots = Array.from({ length: SLOTS }, () => html('button', 'slot'));
  #direction = find('paste-lines', HTMLSelectElement);
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#grid.append(...this.#slots);
    this.#slots.forEach((slot, index) => {
      slot.tabIndex = -1;
      slot.addEventListener('click', () => this.#point(index));
      slot.addEventListener('focus', () => index === this.#typist.cursor || this.#point(index));
    });
    const stops = this.#slots.map((element, slot) => ({ element, x: placeOf(slot)[0], row: placeOf(slot)[1] }));
    new ArrowKeys(this.#grid).update(stops);

    const keys = DIGITS.map((digit) => {
      const key = html('button', 'key', half(digit), html('span', digit === '0' ? 'zero' : 'unseen', digit));
      key.toggleAttribute('data-repeats');
      key.addEventListener('click', () => this.#edit((typist) => typist.type(digit)));
      return key;
    });
    byId('keypad').prepend(...keys);
    onClick('slot-erase', () => this.#edit((typist) => typist.erase()));
    onClick('slot-skip', () => this.#edit((typist) => typist.skip()));
    onClick('slot-insert', () => this.#insert());
    onClick('slot-flip', () => this.#edit((typist) => typist.flip()));
    onClick('slots-clear', () => this.#fill([]));
  }

  get board() {
    return this.#typist.slots;
  }

  /** What is wrong with the first slot that is marked. @returns {string | undefined} */
  get slip() {
    return [...this.#slips.values()].at(0);
  }

  /** Why a position that can be played is unlikely to be the one that was meant. */
  get doubt() {
    const count = this.board.filter(Boolean).length;
    if (count % 2 === 0) return undefined;
    const missing = missingTiles(this.board);
    return missing.length === 1 ? t.tower.lacksOne(tileName(missing[0])) : t.tower.odd(count);
  }

  /** @param {unknown} draft An earlier `board`. Without one, the editor is empty. */
  open(draft) {
    this.#typist.load(areSlots(draft) ? draft : slotsOf([]));
    this.#showCursor();
  }

  /** @param {Position | undefined} position */
  copy(position) {
    if (!(position instanceof TowerPosition)) return;
    // Each tile keeps its row, as on the table.
    this.#fill(position.dealt.map((tiles) => tiles.map((tile) => (position.removed.includes(tile) ? '' : tile))));
    this.focus();
  }

  focus() {
    this.#slots[this.#typist.cursor].focus({ preventScroll: true });
  }

  /**
   * Takes a key that was pressed anywhere in the dialog but in a text field.
   * @param {string} key
   * @returns {boolean} Whether the key was the board's.
   */
  press(key) {
    const pressesButton = (key === ' ' || key === 'Enter') && !this.#grid.contains(document.activeElement);
    if (pressesButton || !/^(.|Enter|Backspace|Delete|Insert)$/u.test(key)) return false;
    // The space after a tile must not press the button that was used last.
    this.focus();
    if (key === 'Backspace') this.#edit((typist) => typist.erase());
    else if (key === 'Delete') this.#edit((typist) => typist.empty());
    else if (key === 'Insert') this.#insert();
    else this.#edit((typist) => typist.type(key));
    return true;
  }

  /** How the last text was read is on show in its field, and may suit the next. */
  newText() {}

  /**
   * @param {string} text
   * @param {AbortSignal} signal
   * @returns {Promise<Reading>}
   */
  async read(text, signal) {
    const pasted = parsePasted(text);
    const lines = sketch(pasted);
    const direction = plainDirection(lines) ?? this.#direction.value;
    this.#direction.value = direction;
    try {
      const answer = await post('tower/verify', { [direction]: pasted, moves: [] }, signal);
      this.#fill(readColumns(answer.columns));
      return { sure: !answer.warnings?.length, note: () => [t.editor.read, ...explainWarnings(answer)].join(' ') };
    } catch (error) {
      const refused = error instanceof ApiError && error.code === 'invalid_request';
      const columns = refused && error.cause?.kind !== 'several_positions' && asColumns(lines, direction);
      if (!columns || findSlips(slotsOf(columns)).size === 0) throw error;
      this.#fill(columns);
      return { sure: false };
    }
  }

  finish() {
    return positionOf(this.board);
  }

  render() {
    const slips = this.#slips;
    const { cursor, done, next } = this.#typist;
    this.#slots.forEach((slot, index) => {
      const cell = this.board[index];
      const tile = cell.startsWith(SLIP) ? '' : cell;
      redraw(slot, cell, () => (cell ? [domino(tile)] : []));
      setClasses(slot, { current: index === cursor, next: done && index === next, slip: slips.has(index) });
      const label = t.tower.tile([...tile].join('-') || t.tower.noTile, ...placeOf(index));
      slot.setAttribute('aria-label', slips.has(index) ? `${label}. ${slips.get(index)}` : label);
    });
    enable('slot-flip', isTile(this.#typist.cell));
  }

  get #slips() {
    return findSlips(this.board, this.#typist.begun);
  }

  #insert() {
    this.#edit((typist) => (this.#direction.value === 'columns' && typist.insert(true)) || typist.insert(false));
  }

  /** @param {string[][]} columns */
  #fill(columns) {
    this.#edit((typist) => typist.fill(columns));
  }

  /** @param {(typist: Typist) => boolean | void} change Gives `false` if the board has no room for it. */
  #edit(change) {
    const before = this.board;
    const fitted = change(this.#typist) !== false;
    this.#showCursor();
    if (!fitted) this.#listener.refused(() => t.tower.noRoom);
    else if (this.board !== before) this.#listener.piecesChanged();
    else this.#listener.render();
  }

  /** @param {number} slot */
  #point(slot) {
    this.#typist.point(slot);
    this.#listener.render();
  }

  #showCursor() {
    if (this.#grid.contains(document.activeElement)) this.#slots[this.#typist.cursor].focus();
  }
}
