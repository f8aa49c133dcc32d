// Puts the page together, and keeps the address and the stored games in step with the table.

import { LinkError, readLink, writeLink } from './link.js';
import { PegScreen } from './peg/screen.js';
import { Session } from './play/session.js';
import { recall, recallChoice, remember } from './storage.js';
import { TowerScreen } from './tower/screen.js';
import { copyOnClick } from './ui/clipboard.js';
import { renderCoach, wireCoach } from './ui/coach-card.js';
import { byId, enable, find, onClick, prefersStillness, redraw, show } from './ui/dom.js';
import { EditorDialog } from './ui/editor-dialog.js';
import { explain } from './ui/errors.js';
import { wireHeader } from './ui/header.js';
import { renderTable, wireTable } from './ui/table.js';
import { t } from './words/language.js';

/** @import { Game } from './play/game.js' */

/** @typedef {TowerScreen | PegScreen} Screen */

const GAMES = /** @type {const} */ (['tower', 'peg']);

const light = find('light-switch', HTMLInputElement);
const newSession = () => new Session(render, () => light.checked);
const editor = new EditorDialog(() => screen, resume);
const screens = {
  tower: new TowerScreen(newSession(), () => editor.edited()),
  peg: new PegScreen(newSession(), () => editor.edited()),
};
/** @type {Screen} */
let screen = screens[recallChoice('game', GAMES) ?? 'tower'];
/** @type {LinkError | null} */
let badLink = null;
/** The link to the position on the table. */
let link = '';
/** What the table showed when it was last scrolled to. @type {unknown[]} */
let seen = [];

light.checked = recall('light') !== false;
light.addEventListener('change', () => {
  remember('light', light.checked);
  screen.session.reconsider();
});
for (const name of GAMES) onClick(`tab-${name}`, () => turnTo(name));
onClick('retry', () => screen.session.trouble?.retry());
onClick('dismiss', () => {
  badLink = null;
  render();
});
copyOnClick('copy-link', 'linkCopied', () => new URL(`#${link}`, location.href).href);
wireHeader(render);
wireTable(() => screen);
wireCoach(() => screen);
addEventListener('hashchange', followAddress);
followAddress();
document.body.classList.add('ready');

function followAddress() {
  const { game, error } = tryLink(location.hash);
  badLink = error;
  link = '';
  editor.close();
  turnTo(game?.start.game ?? screen.name, game);
}

/** @param {unknown} fragment */
function tryLink(fragment) {
  try {
    return { game: typeof fragment === 'string' ? readLink(fragment) : null, error: null };
  } catch (error) {
    if (error instanceof LinkError) return { game: null, error };
    throw error;
  }
}

/**
 * @param {Screen['name']} name
 * @param {Game | null} [game]
 */
function turnTo(name, game) {
  screen.session.pause();
  screen = screens[name];
  remember('game', name);
  if (game) screen.session.start(game);
  else resume();
}

/** Goes on with the game on the table, or else with the stored one, or else with a new one. */
function resume() {
  const { session, name } = screen;
  const stored = session.game ? null : tryLink(recall(name)).game;
  if (session.game) session.refresh();
  else if (stored?.start.game === name) session.start(stored);
  else screen.firstGame();
}

function render() {
  const focused = document.activeElement;
  document.body.dataset.game = screen.name;
  for (const name of GAMES) byId(`tab-${name}`).ariaPressed = String(name === screen.name);
  screen.render();
  renderTable(screen, light.checked);
  renderCoach(screen);
  renderTrouble();
  publish();
  keepTableInView();
  if (focused instanceof HTMLElement && !canHoldFocus(focused)) rescueFocus();
}

function renderTrouble() {
  const { trouble } = screen.session;
  show('trouble', trouble || badLink);
  show('retry', trouble);
  show('dismiss', !trouble);
  redraw(byId('trouble-text'), [trouble?.error, badLink?.kind, t.errors.other], () => {
    if (trouble) return explain(trouble.error, trouble.task === 'deal');
    return badLink ? [t.errors.links[badLink.kind]] : [];
  });
}

function publish() {
  const { game } = screen.session;
  enable('copy-link', game);
  const current = game ? writeLink(game) : '';
  if (current === link) return;
  link = current;
  if (game) remember(screen.name, link);
  try {
    history.replaceState(null, '', link ? `#${link}` : location.pathname + location.search);
  } catch {
    // Safari refuses changes that come too fast. The next move brings the address up to date.
  }
}

/** On a phone, the buttons that deal a game or show a solution are a screen below the table. */
function keepTableInView() {
  const { game, solution } = screen.session;
  // Someone working down the lists of the set-up card would lose their place.
  const choosing = document.activeElement instanceof HTMLSelectElement;
  if (!choosing && [game, solution].some((shown) => shown && !seen.includes(shown))) {
    byId('table').scrollIntoView({ block: 'nearest', behavior: prefersStillness() ? 'instant' : 'smooth' });
  }
  seen = [game, solution];
}

/** The control that held the focus has gone, and the keyboard must not be sent back to the top of the page. */
function rescueFocus() {
  const places = ['#victory-next', `#${screen.name} [tabindex="0"]`].map((place) => document.querySelector(place));
  const place = places.filter((element) => element instanceof HTMLElement).find(canHoldFocus);
  place?.focus({ preventScroll: true });
}

/** @param {HTMLElement} element */
function canHoldFocus(element) {
  return !element.inert && element.checkVisibility();
}
