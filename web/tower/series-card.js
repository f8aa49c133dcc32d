// The card with a series' score and its buttons.

import { byId, enable, html, icon, onClick, redraw, setText, show } from '../ui/dom.js';
import { t } from '../words/language.js';

/** @import { Session } from '../play/session.js' */
/** @import { Series } from './series.js' */
/** @import { SeriesPlay } from './series-play.js' */

/** How long the main button rests after a press. It takes on a new meaning, which a second Enter must not reach. */
const REST_MS = 600;

export class SeriesCard {
  #resting = false;
  /** What the main button says, and so does, even if another tab has moved on since. */
  #step = /** @type {'again' | 'giveUp' | 'next' | 'resume'} */ ('next');
  #session;
  #play;

  /**
   * @param {Session} session
   * @param {SeriesPlay} play
   */
  constructor(session, play) {
    this.#session = session;
    this.#play = play;
    onClick('series-next', () => this.advance(this.#step === 'giveUp'));
    onClick('series-close', () => play.close());
    onClick('series-take-back', () => play.onTable && play.takeBack(play.onTable.series, play.onTable.round));
  }

  /** @param {boolean} givingUp */
  advance(givingUp) {
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.render();
    }, REST_MS);
    if (givingUp) this.#play.giveUp();
    else this.#play.next();
  }

  render() {
    const { shown: series, onTable } = this.#play;
    show('series', series);
    if (!series) return;
    const reached = this.#play.reached(series);
    redraw(byId('series-games'), [series.id, series.results, reached, onTable?.round, t.series.results], () =>
      reached.map((isReached, round) =>
        html('li', '', isReached ? this.#roundButton(series, round) : html('span', 'mark', String(round + 1))),
      ),
    );
    setText(byId('series-score'), scoreOf(series));
    byId('series').classList.toggle('finished', series.finished);
    this.#step = this.#nextStep(series);
    setText(byId('series-next'), t.series[this.#step]);
    enable('series-next', !this.#resting && this.#session.task !== 'deal');
    show('series-take-back', onTable && series.canTakeBack(onTable.round) && !this.#session.game?.position.won);
  }

  /** @param {Series} series */
  #nextStep({ finished, round }) {
    if (finished) return 'again';
    if (this.#play.undecided) return 'giveUp';
    const { onTable } = this.#play;
    return onTable && onTable.round < round ? 'next' : 'resume';
  }

  /**
   * @param {Series} series
   * @param {number} round
   */
  #roundButton(series, round) {
    const result = series.results.at(round);
    const sign = result && icon(result === 'lost' ? 'unsolvable' : 'solvable');
    const button = html('button', `mark ${result ?? ''}`, sign ?? String(round + 1));
    button.classList.toggle('current', round === series.round);
    button.ariaLabel = t.series.round(round + 1) + (result ? `: ${t.series.results[result]}` : '');
    button.ariaCurrent = round === this.#play.onTable?.round ? 'true' : null;
    button.addEventListener('click', () => this.#play.open(series, round));
    return button;
  }
}

/** @param {Series} series */
export function scoreOf({ results, finished, wins, grade }) {
  const words = t.series;
  const helped = results.filter((result) => result === 'helped').length;
  const score = finished ? words.final(wins, words.grades[grade]) : words.score(wins, results.length);
  return helped > 0 ? `${score} ${words.withHelp(helped)}` : score;
}
