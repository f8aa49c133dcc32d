// The one owner of saved games and series. It alone writes them, and it alone decides which are too old to keep.

import { writeLink } from '../link.js';
import { Series } from '../tower/series.js';
import { readRecord, writeRecord } from './record.js';
import { Shelf } from './shelf.js';

/** @import { Game, Position } from '../play/game.js' */

/** Those not played in are counted apart, so that looking through deals or links never costs a played one. */
export const KEPT = { games: { played: 15, unplayed: 5 }, series: { played: 15, unplayed: 2 } };

export class SavedGames {
  #games = new Shelf('v2.game.', readRecord, writeRecord);
  #series = new Shelf('v2.series.', Series.restore, (series) => series.record);

  /** @param {string} id */
  game(id) {
    return this.#games.get(id);
  }

  /**
   * The latest first, without the games of a series.
   * @param {Position['game']} name
   */
  recent(name) {
    return this.#games.all().filter((game) => game.start.game === name && !this.roundOf(game));
  }

  /**
   * The game to go on with. One that was only seen through a link does not take the place of the player's own.
   * @param {Position['game']} [name]
   */
  latest(name) {
    const games = this.#games.all().filter(({ start }) => !name || start.game === name);
    return games.find(({ stage }) => stage !== 'seen') ?? games.at(0);
  }

  /**
   * The saved game that stands exactly where this one does, if there is one.
   * @param {Game} game
   * @param {Game[]} [among]
   */
  twinOf(game, among = this.#games.all()) {
    const link = writeLink(game);
    return among.find((saved) => writeLink(saved) === link);
  }

  /** @param {Game} game */
  save(game) {
    const stored = this.game(game.id);
    // Another tab has written this game, and this one has not heard of it yet.
    if (stored && stored !== game) {
      for (const line of [stored.moves, ...stored.tries].toReversed()) game.keep(line);
      game.wins = new Set([...stored.wins, ...game.wins]);
      if (stored.stage === 'played') game.stage = 'played';
    }
    this.#games.put(game);
    const old = tooOld(this.recent(game.start.game), KEPT.games, ({ stage }) => stage === 'played');
    for (const { id } of old) this.#games.remove(id);
  }

  /** The latest first. */
  allSeries() {
    return this.#series.all();
  }

  /** @param {string} id */
  series(id) {
    return this.#series.get(id);
  }

  /**
   * The series that a game belongs to. That goes by its identity, never by its seed, which anyone's game may share.
   * @param {Game} game
   */
  roundOf(game) {
    const place = Series.placeOf(game.id);
    const series = place && this.series(place.id);
    return series ? { series, round: place.round } : undefined;
  }

  /**
   * Changes a series as it is stored now, which may be further on than this tab has seen.
   * @param {Series} series
   * @param {(series: Series) => void} [change]
   */
  saveSeries(series, change) {
    const current = this.series(series.id) ?? series;
    change?.(current);
    this.#series.put(current);
    const isPlayed = (/** @type {Series} */ each) =>
      each.results.length > 0 || each.gameIds.some((id) => this.game(id)?.stage === 'played');
    for (const old of tooOld(this.allSeries(), KEPT.series, isPlayed)) {
      for (const id of old.gameIds) this.#games.remove(id);
      this.#series.remove(old.id);
    }
    return current;
  }
}

/**
 * @template Item
 * @param {Item[]} items The latest first.
 * @param {{played: number, unplayed: number}} kept
 * @param {(item: Item) => boolean} isPlayed
 */
function tooOld(items, kept, isPlayed) {
  return [
    ...items.filter(isPlayed).slice(kept.played),
    ...items.filter((item) => !isPlayed(item)).slice(kept.unplayed),
  ];
}
