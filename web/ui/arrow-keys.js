// A board is one stop for the Tab key, and the arrow keys move about inside it.

/** @typedef {{element: HTMLElement, row: number, x: number}} Stop */

export class ArrowKeys {
  /** @type {Stop[]} */
  #stops = [];
  /** @type {Stop | undefined} */
  #current;

  /** @param {HTMLElement} root */
  constructor(root) {
    root.addEventListener('focusin', ({ target }) => {
      this.#rest(this.#stops.find(({ element }) => element === target) ?? this.#current);
    });
    root.addEventListener('keydown', (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || !this.#current) return;
      const target = this.#toward(event.key, this.#current);
      if (!target) return;
      event.preventDefault();
      target.element.focus();
    });
  }

  /**
   * @param {Stop[]} stops
   * @param {boolean} [hadFocus] Whether the board held the focus before it was redrawn, and so should keep it.
   */
  update(stops, hadFocus = false) {
    const before = this.#current;
    this.#stops = stops.toSorted((one, other) => one.row - other.row || one.x - other.x);
    const kept = stops.find(({ element }) => element === before?.element);
    this.#rest(kept ?? (before ? nearest(this.#stops, before) : this.#stops[0]));
    if (hadFocus && !kept) this.#current?.element.focus({ preventScroll: true });
  }

  /** @param {Stop | undefined} stop */
  #rest(stop) {
    if (this.#current) this.#current.element.tabIndex = -1;
    this.#current = stop;
    if (stop) stop.element.tabIndex = 0;
  }

  /**
   * Left and right follow reading order, so that every stop is in reach on a board of any shape.
   * @param {string} key
   * @param {Stop} from
   */
  #toward(key, from) {
    const stops = this.#stops;
    const index = stops.indexOf(from);
    const inRowOf = (/** @type {Stop | undefined} */ stop) => stops.filter(({ row }) => row === (stop ?? from).row);
    switch (key) {
      case 'ArrowLeft':
        return stops[index - 1] ?? from;
      case 'ArrowRight':
        return stops[index + 1] ?? from;
      case 'ArrowUp':
        return nearest(inRowOf(stops.findLast(({ row }) => row < from.row)), from);
      case 'ArrowDown':
        return nearest(inRowOf(stops.find(({ row }) => row > from.row)), from);
      case 'Home':
        return stops[0];
      case 'End':
        return stops.at(-1);
      default:
        return undefined;
    }
  }
}

/**
 * @param {Stop[]} stops
 * @param {Stop} to
 * @returns {Stop | undefined}
 */
function nearest(stops, to) {
  const distance = (/** @type {Stop} */ { row, x }) => Math.hypot(row - to.row, x - to.x);
  return stops.toSorted((one, other) => distance(one) - distance(other))[0];
}
