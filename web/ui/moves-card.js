// The player's moves, each of which leads to the position after it.

import { t } from '../words/language.js';
import { showTable } from './attention.js';
import { byId, html, redraw, show } from './dom.js';
import { badge } from './mark.js';

/** @import { Screen } from '../main.js' */

/** An open solution has a list of its own, which takes this one's place. @param {Screen} screen */
export function renderMoves(screen) {
  const { session } = screen;
  const { game } = session;
  const names = game && !game.solution ? game.moves.map((move) => screen.moveName(move)) : [];
  const mistake = game ? session.coach.review.mistakeIn(game) : -1;
  const list = byId('moves');
  show('moves-card', names.length);
  redraw(list, [screen.name, names, mistake, t.review.losing], () =>
    names.map((name, index) => {
      const button = html('button', 'step', name);
      if (index === mistake) {
        button.classList.add('mistake');
        button.append(badge('unsolvable'));
        button.ariaLabel = `${index + 1} ${name}, ${t.review.losing}`;
      }
      button.addEventListener('click', () => {
        session.goTo(index + 1);
        showTable();
      });
      return html('li', '', button);
    }),
  );
  const played = game?.cursor ?? 0;
  list.querySelectorAll('button').forEach((button, index) => button.classList.toggle('undone', index >= played));
  markCurrent(list, played - 1);
}

/**
 * Marks one step of a list, and scrolls the list to it.
 * @param {HTMLElement} list
 * @param {number} current
 */
export function markCurrent(list, current) {
  list.querySelectorAll('button').forEach((button, index) => {
    const becomesCurrent = index === current && button.ariaCurrent !== 'step';
    button.ariaCurrent = index === current ? 'step' : null;
    if (becomesCurrent) list.scrollTop = button.offsetTop - list.clientHeight / 2;
  });
}
