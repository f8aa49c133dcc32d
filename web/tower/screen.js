// All that is the Tower's own on the page.

import { get } from '../api.js';
import { openDaily, today } from '../play/daily.js';
import { Game } from '../play/game.js';
import { find, onClick } from '../ui/dom.js';
import { onDeal, readSeed } from '../ui/fields.js';
import { t } from '../words/language.js';
import { TowerEditor } from './editor.js';
import { TowerPosition, readColumns, tileName, tilesOf } from './position.js';
import { SeriesCard, scoreOf } from './series-card.js';
import { SeriesPlay } from './series-play.js';
import { TowerView } from './view.js';

/** @import { Position } from '../play/game.js' */
/** @import { Explanation } from '../play/review.js' */
/** @import { Session } from '../play/session.js' */
/** @import { SavedGames } from '../saved/games.js' */
/** @import { Advice } from '../ui/advice.js' */
/** @import { Listener } from '../ui/editor-dialog.js' */
/** @import { Entry } from '../ui/recent-card.js' */

export class TowerScreen {
  name = /** @type {const} */ ('tower');
  #kind = find('tower-kind', HTMLSelectElement);
  #saved;
  #view;
  #series;
  #seriesCard;

  /**
   * @param {Session} session
   * @param {SavedGames} saved
   * @param {Listener} listener
   */
  constructor(session, saved, listener) {
    this.session = session;
    this.editor = new TowerEditor(listener);
    this.#saved = saved;
    this.#view = new TowerView(session);
    this.#series = new SeriesPlay(session, saved, (seed, signal) => deal(seed, 'fair', signal));
    this.#seriesCard = new SeriesCard(session, this.#series);
    onDeal('tower-setup', 'tower-deal', () => {
      const seed = readSeed('tower-seed');
      if (seed !== null) session.deal((signal) => deal(seed, this.#kind.value, signal));
    });
    onClick('today', () => openDaily(session, saved, this.name, (seed, signal) => deal(seed, 'winnable', signal)));
    onClick('series-begin', () => {
      const seed = readSeed('tower-seed', '-10'.length);
      if (seed !== null) this.#series.begin(seed);
    });
  }

  /** @param {Game} game */
  titleOf(game) {
    const place = this.#saved.roundOf(game);
    if (place) {
      const round = t.series.round(place.round + 1);
      return this.#givenUp(game) ? `${round} · ${t.series.results.lost}` : round;
    }
    const { seed, difficulty, daily } = game.origin;
    const day = seed === today() ? t.labels.today : t.labels.daily;
    const name = daily ? day : t.labels.tower;
    return difficulty ? `${name} · ${t.labels[difficulty]}` : name;
  }

  /** What tells a game with no seed from others. @param {Game} game */
  startOf({ start }) {
    const columns = start instanceof TowerPosition ? start.columns : [];
    return columns.map((tiles) => tiles.map(tileName).join(' ')).join(' / ');
  }

  /** The words for a piece that has both safe and losing moves. */
  get mixedMark() {
    return t.marks.mixed;
  }

  /** What to say when the table is clear, what comes next, and whether that is a win. */
  get victory() {
    const counts = !this.session.game || !this.#givenUp(this.session.game);
    const series = this.#series.onTable?.series;
    if (!series) return { text: counts ? t.tower.won : t.series.givenUp, next: t.newGame, counts };
    const { finished, wins, round, grade } = series;
    const score = finished ? t.series.final(wins, t.series.grades[grade]) : t.series.score(wins, round);
    return { text: counts ? score : t.series.givenUp, next: finished ? t.series.again : t.series.next, counts };
  }

  get noWin() {
    return this.session.game?.cursor ? t.lost : t.tower.neverWon;
  }

  /** @returns {Advice | undefined} */
  get advice() {
    return undefined;
  }

  /** The series to list among the recent games. @returns {Entry[]} */
  get otherEntries() {
    const shown = this.#series.shown;
    return this.#saved
      .allSeries()
      .filter(({ id }) => id !== shown?.id)
      .map((series) => ({
        id: series.id,
        title: t.labels.series,
        detail: `${scoreOf(series)} ${t.seed(series.seed)}`,
        usedAt: series.usedAt,
        open: () => this.#series.resume(series),
      }));
  }

  firstGame() {
    this.session.deal((signal) => deal('', 'easy', signal));
  }

  nextGame() {
    if (this.#series.onTable) this.#seriesCard.advance(false);
    else this.session.deal((signal) => deal('', this.#kind.value, signal));
  }

  /**
   * @param {Explanation} explanation
   * @param {Position} lost
   */
  shortReason({ kind, tiles = [] }, lost) {
    if (kind === 'stuck') return t.review.stuckTiles(tiles.map((tile) => tileName(tile.join(''))));
    if (kind !== 'odd_group') return undefined;
    return tiles.length === lost.left ? t.review.oddTiles : t.review.oddGroup(tiles.length);
  }

  /** @param {string} move */
  moveName(move) {
    return tilesOf(move).map(tileName).join(' + ');
  }

  /** @param {string[]} line */
  lineText(line) {
    return line.map((move) => this.session.game?.start.writeMove(move)).join('\n');
  }

  /** A line as the API takes it. @param {string[]} line */
  lineFields(line) {
    return { moves: this.lineText(line) };
  }

  render() {
    const position = this.session.game?.position;
    if (position instanceof TowerPosition) this.#view.render(position);
    this.#seriesCard.render();
  }

  /** @param {Game} game */
  #givenUp(game) {
    const place = this.#saved.roundOf(game);
    return place?.series.results[place.round] === 'lost';
  }
}

/**
 * @param {string} seed
 * @param {string} kind `fair`, `winnable` or a difficulty.
 * @param {AbortSignal} signal
 */
async function deal(seed, kind, signal) {
  const query = {
    seed,
    solvable: kind === 'winnable' ? 'true' : '',
    difficulty: kind === 'winnable' || kind === 'fair' ? '' : kind,
  };
  const dealt = await get('tower/deal', query, signal);
  // Only a winnable deal has a difficulty, so showing it would give a fair shuffle away.
  const difficulty = kind === 'fair' ? undefined : dealt.difficulty;
  return new Game(TowerPosition.of(readColumns(dealt.columns)), { seed: dealt.seed, difficulty });
}
