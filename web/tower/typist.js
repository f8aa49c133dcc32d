// The places of the Tower's editor with a cursor on them, and what each key does there. No DOM here.

import { COLUMNS } from './position.js';
import { SLIP } from './sketch.js';
import { SLOTS, findSlips, missingTiles, slotsOf } from './slots.js';

/** These stand between the halves of a tile, or open it: `1-4`, `[1, 4]`. */
const JOINS = /^[\p{Pd}−:|/[({]$/u;
const ENDS = /^[\s,;\])}"']$/;

export class Typist {
  slots = slotsOf([]);
  /** The slot that is framed, and that Erase, Insert and Turn over change. */
  cursor = 0;
  /** Whether that slot has just been filled or skipped, so that the next digit goes into the one after it. */
  done = false;
  /** The upper half, while the lower is awaited. */
  #upper = '';
  /** Whether the keys so far promise a lower half, so that a space does not end the tile. */
  #joined = false;
  /** Whether typing brought the cursor here. After a click or an arrow key, Enter only confirms the place. */
  #typing = false;

  get cell() {
    return this.slots[this.cursor];
  }

  /** Where the next digit goes. After the last tile, that is past the end. */
  get next() {
    return this.done ? this.cursor + 1 : this.cursor;
  }

  /** The slot whose lower half is awaited, which is no slip yet. */
  get begun() {
    return this.#upper ? this.cursor : undefined;
  }

  /**
   * @param {number} cursor
   * @param {boolean} [done]
   */
  point(cursor, done = false) {
    this.cursor = cursor;
    this.done = done;
    this.#upper = !done && /^\d$/.test(this.cell) ? this.cell : '';
    this.#joined = this.#typing = false;
  }

  /**
   * Takes up other slots. If one alone differs, as after an undo, the cursor goes there, and otherwise to the end.
   * @param {string[]} slots
   */
  load(slots) {
    const before = this.slots;
    const changed = [...slots.keys()].filter((slot) => slots[slot] !== before[slot]);
    const last = Math.max(slots.findLastIndex(Boolean), 0);
    this.slots = slots;
    if (changed.length === 1 && changed[0] !== last) this.point(changed[0]);
    else this.point(last, slots[last] !== '' && !/^\d$/.test(slots[last]));
  }

  /** @param {string[][]} columns */
  fill(columns) {
    this.slots = slotsOf(columns);
    const [firstSlip = 0] = findSlips(this.slots).keys();
    this.point(firstSlip);
  }

  /**
   * Takes a character, or `Enter`, as if it were part of a written layout.
   * @param {string} key
   * @returns {boolean} Whether there was room for it.
   */
  type(key) {
    if (key === 'Enter') this.#endRow();
    else if (key === '.') this.skip();
    else if (JOINS.test(key)) this.#join();
    else if (!ENDS.test(key)) return this.#addHalf(key);
    else if (this.#upper && !this.#joined) this.#write(this.cursor, this.cell, true);
    return true;
  }

  skip() {
    this.#write(this.#upper ? this.cursor + 1 : this.next, '', true);
  }

  /** Like Backspace in text: with nothing in the frame, it goes back one. */
  erase() {
    const back = !this.cell && !this.done && this.cursor > 0;
    this.#write(back ? this.cursor - 1 : this.cursor, '', false);
  }

  empty() {
    this.#write(this.cursor, '', false);
  }

  flip() {
    this.#write(this.cursor, [...this.cell].reverse().join(''), this.done);
  }

  /**
   * Moves the tiles from the cursor on along by one, as far as the first free place. If the set lacks just one tile,
   * that takes the place that is made.
   * @param {boolean} downward Whether the tiles were entered column by column.
   * @returns {boolean} Whether there was a free place.
   */
  insert(downward) {
    const { slots, cursor } = this;
    const ahead = [...slots.keys()].filter((slot) => slot >= cursor && !(downward && (slot - cursor) % COLUMNS));
    const free = ahead.findIndex((slot) => slots[slot] === '' || slots[slot] === SLIP);
    if (free < 0) return false;
    const missing = missingTiles(slots);
    this.slots = slots.map((cell, slot) => {
      const step = ahead.indexOf(slot);
      return step > 0 && step <= free ? slots[ahead[step - 1]] : cell;
    });
    this.#write(cursor, missing.length === 1 ? missing[0] : '', false);
    return true;
  }

  /**
   * A wrong key takes its half's place too, as a slip, so that the tiles after it stay where they belong.
   * @param {string} key
   */
  #addHalf(key) {
    if (this.next >= SLOTS) return false;
    const [upper, joined] = [this.#upper, this.#joined];
    const written = upper + key;
    this.#write(this.next, /^[0-6]+$/.test(written) ? written : SLIP + written, upper !== '');
    if (!upper) [this.#upper, this.#joined] = [key, joined];
    return true;
  }

  #join() {
    // In `1 - 4`, the first space seemed to end the tile.
    if (this.done && /^\d$/.test(this.cell)) this.point(this.cursor);
    this.#joined = true;
  }

  #endRow() {
    if (!this.#typing) return;
    const last = this.#upper ? this.cursor : this.next - 1;
    const first = (Math.floor(last / COLUMNS) + 1) * COLUMNS;
    if (first === last + 1) this.point(this.cursor, this.done || this.#upper !== '');
    else if (first === SLOTS) this.point(SLOTS - 1, true);
    else this.point(first);
  }

  /**
   * @param {number} slot
   * @param {string} cell
   * @param {boolean} done
   */
  #write(slot, cell, done) {
    if (slot >= SLOTS) return;
    this.slots = this.slots.with(slot, cell);
    this.point(slot, done);
    this.#typing = true;
  }
}
