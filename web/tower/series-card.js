// Runs a series: deals its games, notes their results and shows the score.

import { recall, remember } from '../storage.js';
import { byId, html, icon, onClick, redraw, setText, show } from '../ui/dom.js';
import { t } from '../words/language.js';
import { GAMES, Series } from './series.js';

/** @import { Session } from '../play/session.js' */

export class SeriesCard {
  #series = Series.restore(recall('series'));
  #stored = JSON.stringify(this.#series);
  #session;
  #deal;

  /**
   * @param {Session} session
   * @param {(seed: string) => void} deal Deals a fair shuffle.
   */
  constructor(session, deal) {
    this.#session = session;
    this.#deal = deal;
    onClick('series-next', () => this.next());
    onClick('series-close', () => {
      this.#series = null;
      session.refresh();
    });
  }

  /** The series, if the game on the table is its current round. */
  get current() {
    const series = this.#series;
    return series && this.#session.game?.origin.seed === series.seedOf(series.round) ? series : null;
  }

  /** @param {string} [seed] */
  begin(seed) {
    this.#series = new Series(seed || crypto.getRandomValues(new Uint32Array(1))[0].toString(36));
    this.#deal(this.#series.seedOf(0));
  }

  /** Gives up the round unless it is won, then deals the next; or comes back to the series from another game. */
  next() {
    const series = this.#series;
    if (!series || series.finished) {
      this.begin();
      return;
    }
    this.current?.record(false);
    series.advance();
    if (series.finished) this.#session.refresh();
    else this.#deal(series.seedOf(series.round));
  }

  render() {
    this.#keepScore();
    const series = this.#series;
    show('series', series);
    if (!series) return;
    const { results, round, finished, wins, grade } = series;
    const words = t.series;
    redraw(byId('series-games'), [results, round, words.results], () =>
      Array.from({ length: GAMES }, (_, index) => roundMark(series, index)),
    );
    const helped = results.filter((result) => result === 'helped').length;
    const score = finished ? words.final(wins, words.grades[grade]) : words.score(wins, results.length);
    setText(byId('series-score'), helped > 0 ? `${score} ${words.withHelp(helped)}` : score);
    byId('series').classList.toggle('finished', finished);
    setText(byId('series-next'), this.#nextStep(series));
  }

  /** @param {Series} series */
  #nextStep({ finished, decided }) {
    if (finished) return t.series.again;
    if (decided) return t.series.next;
    return this.current ? t.series.giveUp : t.series.resume;
  }

  #keepScore() {
    const series = this.current;
    // While a deal is on its way, the game on the table is an older one, even if it has the same seed.
    if (series && this.#session.task !== 'deal') {
      series.helped ||= this.#session.helped;
      if (this.#session.game?.position.won) series.record(true);
    }
    // Only a change is written, or an idle tab would undo the progress made in another.
    const stored = JSON.stringify(this.#series);
    if (stored !== this.#stored) remember('series', this.#series);
    this.#stored = stored;
  }
}

/**
 * @param {Series} series
 * @param {number} index
 */
function roundMark({ results, round }, index) {
  const result = results.at(index);
  if (!result) return html('li', index === round ? 'current' : '', String(index + 1));
  const label = html('span', 'unseen', `${index + 1}: ${t.series.results[result]}`);
  return html('li', result, icon(result === 'lost' ? 'unsolvable' : 'solvable'), label);
}
