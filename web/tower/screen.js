// All that is the Tower's own on the page.

import { get } from '../api.js';
import { Game } from '../play/game.js';
import { find, onClick, onSubmit } from '../ui/dom.js';
import { readSeed } from '../ui/seed.js';
import { t } from '../words/language.js';
import { TowerEditor } from './editor.js';
import { TowerPosition, readColumns, tileName, tilesOf } from './position.js';
import { SeriesCard } from './series-card.js';
import { TowerView } from './view.js';

/** @import { Session } from '../play/session.js' */

export class TowerScreen {
  name = /** @type {const} */ ('tower');
  #kind = find('tower-kind', HTMLSelectElement);
  #view;
  #series;

  /**
   * @param {Session} session
   * @param {() => void} onEdit
   */
  constructor(session, onEdit) {
    this.session = session;
    this.editor = new TowerEditor(onEdit);
    this.#view = new TowerView(session);
    this.#series = new SeriesCard(session, (seed) => this.#deal(seed, 'fair'));
    onSubmit('tower-setup', () => {
      const seed = readSeed('tower-seed');
      if (seed !== null) this.#deal(seed, this.#kind.value);
    });
    onClick('today', () => this.#deal(today(), 'winnable'));
    onClick('series-begin', () => {
      const seed = readSeed('tower-seed', '-10'.length);
      if (seed !== null) this.#series.begin(seed);
    });
  }

  get title() {
    const series = this.#series.current;
    if (series) return t.series.round(series.round + 1);
    const { seed, difficulty } = this.session.game?.origin ?? {};
    const name = seed === today() ? t.labels.today : t.labels.tower;
    return difficulty ? `${name} · ${t.labels[difficulty]}` : name;
  }

  get victory() {
    const series = this.#series.current;
    if (!series) return { text: t.tower.won, next: t.newGame };
    if (!series.finished) return { text: t.series.score(series.wins, series.results.length), next: t.series.next };
    return { text: t.series.final(series.wins, t.series.grades[series.grade]), next: t.series.again };
  }

  firstGame() {
    this.nextGame();
  }

  nextGame() {
    if (this.#series.current) this.#series.next();
    else this.#deal('', this.#kind.value);
  }

  /** @param {string} move */
  moveName(move) {
    return tilesOf(move).map(tileName).join(' + ');
  }

  /** @param {string[]} line */
  lineText(line) {
    return line.map((move) => tilesOf(move).map(tileName).join(' ')).join('\n');
  }

  render() {
    const position = this.session.game?.position;
    if (position instanceof TowerPosition) this.#view.render(position);
    this.#series.render();
  }

  /**
   * @param {string} seed
   * @param {string} kind `fair`, `winnable` or a difficulty.
   */
  #deal(seed, kind) {
    const query = {
      seed,
      solvable: kind === 'winnable' ? 'true' : '',
      difficulty: kind === 'winnable' || kind === 'fair' ? '' : kind,
    };
    this.session.deal(async (signal) => {
      const deal = await get('tower/deal', query, signal);
      // Only a winnable deal has a difficulty, so showing it would give a fair shuffle away.
      const difficulty = kind === 'fair' ? undefined : deal.difficulty;
      return new Game(TowerPosition.of(readColumns(deal.columns)), { seed: deal.seed, difficulty });
    });
  }
}

/** The player's own date, as `2026-12-25`. */
function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}
