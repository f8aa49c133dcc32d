// Puts the page together.

import { readAddress, writeAddress } from './address.js';
import { writeLink } from './link.js';
import { PegScreen } from './peg/screen.js';
import { Session } from './play/session.js';
import { SavedGames } from './saved/games.js';
import { importV1 } from './saved/v1.js';
import { onOtherTab, recall, remember } from './storage.js';
import { TowerScreen } from './tower/screen.js';
import { renderAdvice, wireAdvice } from './ui/advice.js';
import { keepFocus, keepTableInView } from './ui/attention.js';
import { copyOnClick } from './ui/clipboard.js';
import { renderCoach, wireCoach } from './ui/coach-card.js';
import { byId, enable, find, onClick } from './ui/dom.js';
import { EditorDialog } from './ui/editor-dialog.js';
import { wireHeader } from './ui/header.js';
import { renderMoves } from './ui/moves-card.js';
import { countPressesOnce } from './ui/presses.js';
import { renderRecent } from './ui/recent-card.js';
import { renderTable, wireTable } from './ui/table.js';
import { renderTrouble, reportBadLink, wireTrouble } from './ui/trouble.js';

/** @import { Game } from './play/game.js' */
/** @import { Offer } from './play/session.js' */

/** @typedef {TowerScreen | PegScreen} Screen */

const GAMES = /** @type {const} */ (['tower', 'peg']);

const saved = new SavedGames();
importV1(saved);

const light = find('light-switch', HTMLInputElement);
const newSession = () => new Session(saved, render, () => light.checked);
const editor = new EditorDialog(() => screen);
const screens = {
  tower: new TowerScreen(newSession(), saved, editor),
  peg: new PegScreen(newSession(), saved, editor),
};
/** @type {Screen} */
let screen = screens[saved.latest()?.start.game ?? 'tower'];

light.checked = recall('v1.light') !== false;
light.addEventListener('change', () => {
  remember('v1.light', light.checked);
  screen.session.reconsider();
});
for (const name of GAMES) onClick(`tab-${name}`, () => turnTo(name));
copyOnClick('copy-link', 'linkCopied', () => {
  const { game } = screen.session;
  return new URL(game ? `#${writeLink(game)}` : '', location.href).href;
});
countPressesOnce();
wireHeader(render);
wireTable(() => screen);
wireAdvice(() => screen);
wireCoach(() => screen);
wireTrouble(() => screen.session);
onOtherTab(() => {
  light.checked = recall('v1.light') !== false;
  editor.catchUp();
  screen.session.catchUp();
});
// Enter throws a switch, as it presses a button.
document.addEventListener('keydown', ({ key, target }) => {
  if (key === 'Enter' && target instanceof HTMLInputElement && target.role === 'switch') target.click();
});
addEventListener('popstate', followAddress);
followAddress();
byId('not-loaded').remove();
document.body.classList.add('ready');

function followAddress() {
  const { game, error, linked } = readAddress(saved);
  const own = saved.latest();
  const interrupts = linked && own?.stage === 'played' && own.id !== game?.id && !own.position.won;
  reportBadLink(error);
  editor.close();
  if (!game) turnTo(screen.name);
  else if (interrupts) turnTo(game.start.game, game, { kind: 'link', accept: () => turnTo(own.start.game, own) });
  else turnTo(game.start.game, game);
}

/**
 * Shows the game given, or else the one that this tab had, or else the latest, or else a new one.
 * @param {Screen['name']} name
 * @param {Game} [given]
 * @param {Offer} [offer]
 */
function turnTo(name, given, offer) {
  screen.session.pause();
  screen = screens[name];
  const game = given ?? screen.session.game ?? saved.latest(name);
  if (game) screen.session.open(game, offer);
  else screen.firstGame();
}

function render() {
  const { session } = screen;
  keepFocus(screen.name, () => {
    document.body.dataset.game = screen.name;
    for (const name of GAMES) byId(`tab-${name}`).ariaPressed = String(name === screen.name);
    screen.render();
    renderTable(screen, light.checked);
    renderAdvice(screen);
    renderCoach(screen);
    renderMoves(screen);
    renderRecent(screen, saved);
    renderTrouble(session);
    editor.render();
    enable('copy-link', session.game);
  });
  writeAddress(session.game);
  keepTableInView(session);
}
