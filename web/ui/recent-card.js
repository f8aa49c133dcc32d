// The card that leads back to earlier games, and to the lines that were left in this one.

import { after } from '../play/game.js';
import { KEPT } from '../saved/games.js';
import { t } from '../words/language.js';
import { showTable } from './attention.js';
import { byId, html, redraw, setText, show } from './dom.js';

/** @import { Screen } from '../main.js' */
/** @import { Game } from '../play/game.js' */
/** @import { SavedGames } from '../saved/games.js' */

/** @typedef {{id: string, title: string, detail: string, usedAt?: number, open: () => void}} Entry */

/**
 * @param {Screen} screen
 * @param {SavedGames} saved
 */
export function renderRecent(screen, saved) {
  const { session } = screen;
  const games = saved.recent(screen.name).filter(({ id }) => id !== session.game?.id);
  const entries = [...games.map((game) => gameEntry(screen, game)), ...screen.otherEntries];
  entries.sort((one, other) => (other.usedAt ?? 0) - (one.usedAt ?? 0));
  const tries = triesOf(screen);
  show('recent', entries.length + tries.length);
  show('tries-box', tries.length);
  setText(byId('tries-title'), t.recent.tries(tries.length));
  setText(byId('recent-size'), t.recent.size(KEPT.games.played, screen.name === 'tower' ? KEPT.series.played : 0));
  fill('recent-games', entries);
  fill('tries', tries);
}

/**
 * @param {Screen} screen
 * @param {Game} game
 * @returns {Entry}
 */
function gameEntry(screen, game) {
  const { id, position, cursor, origin, usedAt } = game;
  const outcome = game.wonByHand ? t.light.won : t.solved;
  const parts = [
    position.won ? outcome : t[screen.name].left(position.left),
    cursor > 0 && t.recent.moves(cursor),
    origin.seed && t.seed(origin.seed),
    game.stage === 'seen' && t.recent.fromLink,
    !origin.seed && screen.startOf(game),
  ];
  const detail = parts.filter(Boolean).join(' · ');
  return { id, title: screen.titleOf(game), detail, usedAt, open: () => screen.session.choose(game) };
}

/**
 * @param {Screen} screen
 * @returns {Entry[]}
 */
function triesOf(screen) {
  const { session, name } = screen;
  const { game } = session;
  if (!game) return [];
  return game.tries.map((line) => ({
    id: line.join('-'),
    title: `${t.recent.moves(line.length)} · ${t[name].left(after(game.start, line).left)}`,
    detail: t.lastMove(screen.moveName(line[line.length - 1])),
    open: () => session.returnTo(line),
  }));
}

/**
 * @param {string} id
 * @param {Entry[]} entries
 */
function fill(id, entries) {
  show(id, entries.length);
  redraw(byId(id), entries, () => entries.map((entry) => html('li', '', entryButton(entry))));
}

/** @param {Entry} entry */
function entryButton({ id, title, detail, usedAt, open }) {
  const time = html('time', '', usedAt ? when(new Date(usedAt)) : '');
  const button = html('button', 'entry', html('b', '', title), ' ', time, ' ', html('span', '', detail));
  button.dataset.id = id;
  button.addEventListener('click', () => {
    open();
    showTable();
  });
  return button;
}

/** @param {Date} date */
function when(date) {
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    document.documentElement.lang,
    isToday ? { timeStyle: 'short' } : { day: 'numeric', month: 'short' },
  );
}
