// The Tower on the table, and taking tiles from it.

import { ArrowKeys } from '../ui/arrow-keys.js';
import { byId, html, redraw, setClasses, setVariables } from '../ui/dom.js';
import { badge, commonMark } from '../ui/mark.js';
import { t } from '../words/language.js';
import { domino } from './domino.js';
import { TowerPosition, shown, tileName, tilesOf } from './position.js';

/** @import { Session } from '../play/session.js' */
/** @import { Place } from './position.js' */

export class TowerView {
  #root = byId('tower');
  #keys = new ArrowKeys(this.#root);
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {TowerPosition} position */
  render(position) {
    const hadFocus = this.#root.contains(document.activeElement);
    redraw(this.#root, position.dealt, () => this.#lay(position.dealt));
    for (const [tile, button] of this.#buttons) {
      this.#dress(
        button,
        position,
        position.places.find((place) => place.tile === tile),
      );
    }
    const stops = position.places.flatMap(({ tile, column, top, bottom }) => {
      const element = this.#buttons.get(tile);
      return element && (top || bottom) ? { element, row: top ? 0 : 1, x: column } : [];
    });
    this.#keys.update(stops, hadFocus);
    redraw(byId('pile'), position.removed, () => position.removed.map(domino));
  }

  /** @param {string[][]} dealt */
  #lay(dealt) {
    this.#buttons.clear();
    setVariables(this.#root, { columns: dealt.length });
    return dealt.flatMap((tiles, column) =>
      tiles.map((tile, row) => {
        const button = html('button', 'tile', domino(tile), html('span', 'badges'));
        button.dataset.tile = tile;
        button.tabIndex = -1;
        button.addEventListener('click', () => this.#take(tile));
        this.#buttons.set(tile, button);
        const place = html('div', 'place', button);
        setVariables(place, { column: column + 1, row: row + 1 });
        return place;
      }),
    );
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {TowerPosition} position
   * @param {Place | undefined} place
   */
  #dress(button, position, place) {
    const { selected, hint, options = [], finding } = this.#session;
    const tile = place?.tile ?? '';
    const open = place ? shown(place) : [];
    const pair = selected && TowerPosition.pair(selected, tile);
    const partner = pair !== null && position.moves.includes(pair);
    const [hinted, losing, winning] = [hint, finding?.choice?.losing, finding?.choice?.winning].map(
      (move) => move !== undefined && tilesOf(move).includes(tile),
    );
    const stuck = finding?.explanation?.tiles?.some((each) => each.join('') === tile);
    // With a tile in hand, each partner shows the verdict on that very pair.
    const mark = commonMark(options.filter(({ move }) => (pair ? move === pair : tilesOf(move).includes(tile))));

    setClasses(button, { gone: !place, open: open.length, top: place?.top, bottom: place?.bottom, partner, hinted });
    setClasses(button, { losing, winning, stuck });
    button.inert = !place;
    button.setAttribute('aria-pressed', String(tile === selected));
    button.setAttribute('aria-disabled', String(open.length === 0));
    /** @type {(Parameters<typeof badge>[0] | false | undefined)[]} */
    const badges = [
      hinted && 'hint',
      mark ?? (losing && 'unsolvable'),
      !mark && winning && 'solvable',
      stuck && 'stuck',
    ];
    redraw(button.children[1], badges, () => badges.flatMap((each) => (each ? badge(each) : [])));
    if (!place) return;
    const label = [
      t.tower.tile(tileName(tile), place.column + 1, place.row + 1),
      open.length > 0 ? t.tower.shows([...new Set(open)]) : t.tower.covered,
      partner && t.tower.partner,
      hinted && t.hinted,
      mark && t.marks[mark],
      losing && t.review.losing,
      winning && t.review.winning,
      stuck && t.review.stuck,
    ];
    button.setAttribute('aria-label', label.filter(Boolean).join(', '));
  }

  /** @param {string} tile */
  #take(tile) {
    const session = this.#session;
    const position = session.game?.position;
    if (!(position instanceof TowerPosition)) return;
    const { selected } = session;
    const place = position.places.find((each) => each.tile === tile);
    if (!place || shown(place).length === 0) {
      session.select(selected, 'covered');
    } else if (tile === selected) {
      session.select(null);
    } else if (selected && position.moves.includes(TowerPosition.pair(selected, tile))) {
      session.play(TowerPosition.pair(selected, tile));
    } else if (position.moves.some((move) => tilesOf(move).includes(tile))) {
      session.select(tile, selected ? 'noMatch' : null);
    } else {
      session.select(null, 'noPartner');
    }
  }
}
