// Entering a Tower: two digits a tile, row by row, or pasted text.

import { post } from '../api.js';
import { ArrowKeys } from '../ui/arrow-keys.js';
import { byId, find, html, onClick, redraw, setClasses } from '../ui/dom.js';
import { t } from '../words/language.js';
import { domino, half } from './domino.js';
import { COLUMNS, HEIGHT, TowerPosition, findFault, readColumns, tileName } from './position.js';

/** @import { Position } from '../play/game.js' */

const DIGITS = [...'0123456'];
const SLOTS = COLUMNS * HEIGHT;

export class TowerEditor {
  example = '1-0  1-1\n0-0  0-2\n2-1  2-2';
  /** In reading order: no digits, one or two. @type {string[]} */
  #tiles = [];
  #cursor = 0;
  #grid = byId('slots');
  #slots = Array.from({ length: SLOTS }, () => html('button', 'slot'));
  #onEdit;

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.#grid.append(...this.#slots);
    this.#slots.forEach((slot, index) => {
      slot.tabIndex = -1;
      for (const type of ['focus', 'click']) slot.addEventListener(type, () => this.#point(index));
    });
    const stops = this.#slots.map((element, index) => ({ element, row: rowOf(index), x: index % COLUMNS }));
    new ArrowKeys(this.#grid).update(stops);

    const keys = DIGITS.map((digit) => {
      const key = html('button', 'key', half(digit), html('span', digit === '0' ? 'zero' : 'unseen', digit));
      key.addEventListener('click', () => this.#type(digit));
      return key;
    });
    byId('keypad').prepend(...keys);
    onClick('slot-erase', () => this.#erase());
    onClick('slot-skip', () => this.#write('', 1));
    onClick('slot-flip', () => this.#write([...this.#tiles[this.#cursor]].reverse().join(''), 0));
    onClick('slots-clear', () => this.#fill([]));
    byId('tower-editor').addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (DIGITS.includes(event.key)) this.#type(event.key);
      else if (event.key === 'Backspace') this.#erase();
      else if (event.key === 'Delete' || event.key === '.') this.#write('', 1);
      else return;
      event.preventDefault();
    });
  }

  /** @param {Position | undefined} position */
  open(position) {
    this.#fill(position instanceof TowerPosition ? position.columns : []);
  }

  /**
   * @param {unknown} pasted
   * @param {AbortSignal} signal
   */
  async read(pasted, signal) {
    const lines = find('paste-lines', HTMLSelectElement).value;
    const answer = await post('tower/verify', { [lines]: pasted, moves: [] }, signal);
    this.#fill(readColumns(answer.columns));
    return { guessed: false };
  }

  /** The position, or a sentence that says what is wrong with it. */
  finish() {
    const unfinished = this.#tiles.findIndex((tile) => tile.length === 1);
    if (unfinished >= 0) return t.tower.unfinished((unfinished % COLUMNS) + 1, rowOf(unfinished) + 1);
    const slots = this.#columns();
    const gap = slots.findIndex((tiles) => /\d,,+\d/.test(tiles.join()));
    if (gap >= 0) return t.tower.gap(gap + 1);
    const columns = slots.map((tiles) => tiles.filter(Boolean));
    const fault = findFault(columns);
    if (fault) return fault.kind === 'empty' ? t.tower.empty : t.tower.repeated(tileName(fault.tiles[0]));
    return TowerPosition.of(columns.slice(0, columns.findLastIndex((tiles) => tiles.length > 0) + 1));
  }

  #columns() {
    return Array.from({ length: COLUMNS }, (_, column) =>
      this.#tiles.filter((tile, slot) => slot % COLUMNS === column),
    );
  }

  /** @param {string[][]} columns */
  #fill(columns) {
    this.#tiles = Array.from({ length: SLOTS }, (_, slot) => columns[slot % COLUMNS]?.[rowOf(slot)] ?? '');
    this.#onEdit();
    this.#point(0);
  }

  /** @param {string} digit */
  #type(digit) {
    const tile = this.#tiles[this.#cursor];
    if (tile.length === 1) this.#write(tile + digit, 1);
    else this.#write(digit, 0);
  }

  #erase() {
    if (!this.#tiles[this.#cursor] && this.#cursor > 0) this.#cursor -= 1;
    this.#write('', 0);
  }

  /**
   * @param {string} tile
   * @param {number} advance
   */
  #write(tile, advance) {
    this.#tiles[this.#cursor] = tile;
    this.#onEdit();
    this.#point(Math.min(this.#cursor + advance, SLOTS - 1));
    if (this.#grid.contains(document.activeElement)) this.#slots[this.#cursor].focus();
  }

  /** @param {number} cursor */
  #point(cursor) {
    this.#cursor = cursor;
    const fault = findFault([this.#tiles.filter((tile) => tile.length === 2)]);
    this.#slots.forEach((slot, index) => {
      const tile = this.#tiles[index];
      const repeated = fault?.kind === 'repeated' && fault.tiles.includes(tile);
      redraw(slot, tile, () => (tile ? [domino(tile)] : []));
      setClasses(slot, { current: index === cursor, repeated });
      const label = t.tower.tile([...tile].join('-') || t.tower.noTile, (index % COLUMNS) + 1, rowOf(index) + 1);
      slot.setAttribute('aria-label', repeated ? `${label}, ${t.tower.twice}` : label);
    });
  }
}

/** @param {number} slot */
function rowOf(slot) {
  return Math.floor(slot / COLUMNS);
}
