// The deal of the day, whichever game it is.

import { sameProblem } from './game.js';

/** @import { SavedGames } from '../saved/games.js' */
/** @import { Game, Position } from './game.js' */
/** @import { Session } from './session.js' */

/** The player's own date, as `2026-12-25`. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/**
 * Goes on with today's game, or deals it.
 * @param {Session} session
 * @param {SavedGames} saved
 * @param {Position['game']} name
 * @param {(seed: string, signal: AbortSignal) => Promise<Game>} deal
 */
export function openDaily(session, saved, name, deal) {
  const seed = today();
  const id = `${name}-${seed}`;
  const known = saved.game(id);
  if (known) {
    session.open(known);
    // With another end hole it is not the day's puzzle. Its moves are legal with either.
    if (!sameProblem(known.start, known.deal.start)) session.changeGoal(known.deal.start);
    return;
  }
  session.deal(async (signal) => {
    const dealt = Object.assign(await deal(seed, signal), { id });
    // The player may have come by the same deal through a link, or on an older page.
    const begun = saved
      .recent(name)
      .find((game) => game.stage === 'played' && game.origin.seed === seed && sameProblem(game.start, dealt.start));
    const game = saved.game(id) ?? begun ?? dealt;
    game.deal.origin.daily = true;
    return game;
  });
}
