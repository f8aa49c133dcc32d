// Entering a Tower: two digits a tile, row by row, or pasted text.

import { ApiError, post } from '../api.js';
import { ArrowKeys } from '../ui/arrow-keys.js';
import { byId, enable, find, html, onClick, redraw, setClasses } from '../ui/dom.js';
import { explainWarnings } from '../ui/errors.js';
import { parsePasted } from '../ui/pasted.js';
import { t } from '../words/language.js';
import { domino, half } from './domino.js';
import { TowerPosition, readColumns } from './position.js';
import { SLIP, asColumns, isTile, plainDirection, sketch } from './sketch.js';
import { SLOTS, areSlots, findSlips, placeOf, positionOf, slotsOf } from './slots.js';

/** @import { Position } from '../play/game.js' */
/** @import { Reading } from '../ui/editor-dialog.js' */

const DIGITS = [...'0123456'];

export class TowerEditor {
  example = '1-0  1-1\n0-0  0-2\n2-1  2-2';
  board = slotsOf([]);
  /** The slot that is framed, and that Erase and Turn over change. */
  #cursor = 0;
  /** Whether that slot has just been filled or skipped, so that the next digit goes into the one after it. */
  #done = false;
  #grid = byId('slots');
  #slots = Array.from({ length: SLOTS }, () => html('button', 'slot'));
  #direction = find('paste-lines', HTMLSelectElement);
  #onEdit;

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.#grid.append(...this.#slots);
    this.#slots.forEach((slot, index) => {
      slot.tabIndex = -1;
      slot.addEventListener('click', () => this.#point(index));
      slot.addEventListener('focus', () => index === this.#cursor || this.#point(index));
    });
    const stops = this.#slots.map((element, slot) => ({ element, x: placeOf(slot)[0], row: placeOf(slot)[1] }));
    new ArrowKeys(this.#grid).update(stops);

    const keys = DIGITS.map((digit) => {
      const key = html('button', 'key', half(digit), html('span', digit === '0' ? 'zero' : 'unseen', digit));
      key.toggleAttribute('data-repeats');
      key.addEventListener('click', () => this.#type(digit));
      return key;
    });
    byId('keypad').prepend(...keys);
    onClick('slot-erase', () => this.#erase());
    onClick('slot-skip', () => this.#write(this.#next, '', true));
    onClick('slot-flip', () => this.#write(this.#cursor, [...this.#cell].reverse().join(''), this.#done));
    onClick('slots-clear', () => this.#fill([]));
    byId('tower-editor').addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (DIGITS.includes(event.key)) this.#type(event.key);
      else if (event.key === 'Backspace') this.#erase();
      else if (event.key === 'Delete') this.#write(this.#cursor, '', false);
      else if (event.key === '.') this.#write(this.#next, '', true);
      else return;
      event.preventDefault();
    });
  }

  /** What is wrong with the first slot that is marked. @returns {string | undefined} */
  get slip() {
    return [...findSlips(this.board).values()].at(0);
  }

  /** @param {unknown} draft An earlier `board`. Without one, the editor is empty. */
  open(draft) {
    this.board = areSlots(draft) ? draft : slotsOf([]);
    const last = this.board.findLastIndex(Boolean);
    this.#point(Math.max(last, 0), isTile(this.board[last] ?? ''));
  }

  /** @param {Position | undefined} position */
  copy(position) {
    if (!(position instanceof TowerPosition)) return;
    // Each tile keeps its row, as on the table.
    this.#fill(position.dealt.map((tiles) => tiles.map((tile) => (position.removed.includes(tile) ? '' : tile))));
    this.focus();
  }

  focus() {
    this.#slots[this.#cursor].focus({ preventScroll: true });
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
    const slips = findSlips(this.board);
    this.#slots.forEach((slot, index) => {
      const cell = this.board[index];
      const tile = cell.startsWith(SLIP) ? '' : cell;
      redraw(slot, cell, () => (cell ? [domino(tile)] : []));
      const next = this.#done && index === this.#next;
      setClasses(slot, { current: index === this.#cursor, next, slip: slips.has(index) });
      const label = t.tower.tile([...tile].join('-') || t.tower.noTile, ...placeOf(index));
      slot.setAttribute('aria-label', slips.has(index) ? `${label}. ${slips.get(index)}` : label);
    });
    enable('slot-flip', isTile(this.#cell));
  }

  get #cell() {
    return this.board[this.#cursor];
  }

  /** Where the next digit goes. After the last tile, that is past the end. */
  get #next() {
    return this.#done ? this.#cursor + 1 : this.#cursor;
  }

  /** @param {string[][]} columns */
  #fill(columns) {
    this.board = slotsOf(columns);
    const [firstSlip = 0] = findSlips(this.board).keys();
    this.#point(firstSlip);
    this.#onEdit();
  }

  /** @param {string} digit */
  #type(digit) {
    const begun = /^\d$/.test(this.board[this.#next] ?? '') ? this.board[this.#next] : '';
    this.#write(this.#next, begun + digit, begun !== '');
  }

  /** Like Backspace in text: with nothing in the frame, it goes back one. */
  #erase() {
    const back = !this.#cell && !this.#done && this.#cursor > 0;
    this.#write(back ? this.#cursor - 1 : this.#cursor, '', false);
  }

  /**
   * @param {number} slot
   * @param {string} cell
   * @param {boolean} done
   */
  #write(slot, cell, done) {
    if (slot >= SLOTS) return;
    this.board = this.board.with(slot, cell);
    this.#point(slot, done);
    this.#onEdit();
  }

  /**
   * @param {number} cursor
   * @param {boolean} [done]
   */
  #point(cursor, done = false) {
    this.#cursor = cursor;
    this.#done = done;
    if (this.#grid.contains(document.activeElement)) this.#slots[cursor].focus();
    this.render();
  }
}
