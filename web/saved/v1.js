// Takes over what the first release stored: one game of each kind, and one series.
//
//   v1.game           "tower" or "peg": the game last on the table.
//   v1.tower, v1.peg  The game in progress, as the part of its link after the #.
//   v1.series         {seed, round, results, helped}: the round from 0; the results; whether this round has had help.

import { tryLink } from '../link.js';
import { recall, recallChoice, remember } from '../storage.js';
import { GAMES, Series } from '../tower/series.js';

/** @import { SavedGames } from './games.js' */

/**
 * The old values stay, since a tab with the old page may still be open. Whatever it adds is taken over next time.
 * @param {SavedGames} saved
 */
export function importV1(saved) {
  const round = isNew('series') || isNew('tower') ? importSeries(saved) : undefined;
  // The game that was on the table goes last, which makes it the latest.
  const names = recallChoice('v1.game', ['peg']) ? ['tower', 'peg'] : ['peg', 'tower'];
  for (const name of names.filter(isNew)) {
    const { game } = tryLink(recall(`v1.${name}`));
    if (game?.start.game !== name) continue;
    const inSeries = name === 'tower' && round && game.origin.seed === round.seed;
    if (inSeries) game.id = round.id;
    else if (saved.twinOf(game)) continue;
    game.stage = 'played';
    game.claimWin();
    saved.save(game);
  }
  for (const name of ['series', ...names].filter(isNew)) remember(`v2.imported.${name}`, recall(`v1.${name}`));
}

/**
 * Whether this is the address of a tab that ran the first release, which kept no identity in the tab's history.
 * @param {string} hash
 */
export function isLeftByV1(hash) {
  return hash.slice(1) === recall('v1.tower');
}

/** @param {string} name */
function isNew(name) {
  return JSON.stringify(recall(`v1.${name}`)) !== JSON.stringify(recall(`v2.imported.${name}`));
}

/**
 * Gives the seed and the identity of the round that the series was at.
 * @param {SavedGames} saved
 */
function importSeries(saved) {
  const { seed, round, results, helped } = /** @type {any} */ (recall('v1.series') ?? {});
  const old = Series.restore(`v1-${seed}`, { seed, results, helped: helped === true ? [round] : [] });
  if (!old || ![old.round, old.round - 1].includes(round) || round < 0 || round >= GAMES) return undefined;
  if (isNew('series')) {
    saved.saveSeries(old, (series) => {
      series.results.push(...old.results.slice(series.round));
      series.helped = [...new Set([...series.helped, ...old.helped])];
    });
  }
  return { seed: old.seedOf(round), id: old.gameId(round) };
}
