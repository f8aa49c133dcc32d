// The address bar. It holds a link to the game on the table, and the tab's history holds that game's identity.

import { tryLink, writeLink } from './link.js';
import { isLeftByV1 } from './saved/v1.js';

/** @import { Game } from './play/game.js' */
/** @import { SavedGames } from './saved/games.js' */

/**
 * The game that the address stands for. A reload or the Back button finds it as it is now. A link opens at the
 * position that it holds, and so, unless a saved game stands just there, as a game of its own.
 * @param {SavedGames} saved
 */
export function readAddress(saved) {
  const own = typeof history.state?.game === 'string' && saved.game(history.state.game);
  const { game, error } = tryLink(location.hash);
  if (own) {
    // The address has moves that the game lacks if the browser refused to store them.
    if (game?.start.key === own.start.key && own.keep(game.played)) own.returnTo(game.played);
    return { game: own, error: null, linked: false };
  }
  if (!game) return { game, error, linked: true };
  game.stage = 'seen';
  // A friend's link may have the shuffle of one of the player's rounds, and must not stand for it.
  const twin = isLeftByV1(location.hash) ? saved.twinOf(game) : saved.twinOf(game, saved.recent(game.start.game));
  return { game: twin ?? game, error, linked: true };
}

/** @param {Game | null} game */
export function writeAddress(game) {
  const hash = game ? `#${writeLink(game)}` : '';
  if (location.hash === hash && history.state?.game === game?.id) return;
  try {
    history.replaceState({ game: game?.id }, '', location.pathname + location.search + hash);
  } catch {
    // Safari refuses changes that come too fast. The next one brings the address up to date.
  }
}
