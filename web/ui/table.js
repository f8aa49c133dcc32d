// What lies round the board: its caption, the light and the buttons that play.

import { t } from '../words/language.js';
import { byId, enable, html, icon, isTextField, letterOf, onClick, redraw, setText, show } from './dom.js';
import { badge } from './mark.js';

/** @import { Screen } from '../main.js' */
/** @import { Session } from '../play/session.js' */

/** @param {() => Screen} screen */
export function wireTable(screen) {
  const session = () => screen().session;
  for (const id of ['undo', 'previous']) onClick(id, () => session().step(-1));
  for (const id of ['redo', 'following']) onClick(id, () => session().step(1));
  onClick('restart', () => session().goTo(0));
  onClick('hint', () => session().askHint());
  onClick('playback', () => session().playback.toggle());
  onClick('close-solution', () => session().closeSolution());
  onClick('victory-next', () => screen().nextGame());

  document.addEventListener('keydown', (event) => {
    // A list finds a choice by its letters.
    const takesLetters = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    if (event.altKey || takesLetters || document.querySelector('dialog[open]')) return;
    const letter = letterOf(event);
    if (letter === 'Z') session().step(event.shiftKey ? 1 : -1);
    else if (letter === 'Y' && !event.metaKey) session().step(1);
    else if (letter === 'H' && !event.ctrlKey && !event.metaKey) session().askHint();
    else if (event.key === 'Escape' && session().selected) session().select(null);
    else return;
    event.preventDefault();
  });
}

/**
 * @param {Screen} screen
 * @param {boolean} lightIsOn
 */
export function renderTable(screen, lightIsOn) {
  const { session, name } = screen;
  const { game } = session;
  const solution = game?.solution;
  const { text, next, counts } = screen.victory;
  const won = Boolean(game?.position.won);
  const left = game ? t[name].left(game.position.left) : '';
  setText(byId('caption'), game ? screen.titleOf(game) : t.labels[name]);
  setText(byId('left'), left);
  setText(byId('seed'), game?.origin.seed ? t.seed(game.origin.seed) : '');
  setText(byId('whole-seed'), game?.origin.seed ? t.seedOnTable(game.origin.seed) : '');
  show('whole-seed', game?.origin.seed);
  renderLegend(screen);
  const last = game?.played.at(-1);
  setText(byId('announcer'), last ? `${t.lastMove(screen.moveName(last))} ${left}` : left);

  const state = lightState(session);
  const lightText = won && !counts ? t.solved : t.light[state];
  show('light', game && (lightIsOn || session.verdict));
  byId('light').dataset.state = state;
  redraw(byId('light'), lightText, () => [icon(state === 'won' ? 'solvable' : state), lightText]);

  show('victory', won);
  enable('victory-next', session.task !== 'deal');
  setText(byId('victory-title'), game?.wonByHand && counts && !solution ? t.won : t.solved);
  setText(byId('victory-text'), text);
  setText(byId('victory-next'), next);

  show('play-buttons', !solution);
  show('solution-buttons', solution);
  for (const id of ['undo', 'restart']) enable(id, game?.cursor);
  for (const id of ['redo', 'following']) enable(id, game?.next);
  enable('hint', game && !won);
  enable('previous', game && solution && game.cursor > solution.from);
  const playback = session.playback.running ? 'pause' : 'play';
  redraw(byId('playback'), t[playback], () => [icon(playback), t[playback]]);
}

/** @param {Session} session */
function lightState({ game, verdict, trouble }) {
  if (game?.position.won) return 'won';
  return verdict?.status ?? (trouble ? 'silent' : 'checking');
}

/**
 * The marks that the board may be showing. It stays while they are worked out, so that the board does not move.
 * @param {Screen} screen
 */
function renderLegend({ session, mixedMark }) {
  const { options = [] } = session;
  const unknown = options.filter(({ status }) => status === 'unknown').length;
  const judged = unknown === 0 || unknown < options.length;
  const words = { ...(judged && { ...t.marks, mixed: mixedMark }), unknown: unknown > 0 && t.marks.unknown };
  const marks = /** @type {const} */ (['solvable', 'unsolvable', 'mixed', 'unknown']);
  show('legend', session.marking);
  redraw(byId('legend'), words, () =>
    marks.flatMap((mark) => (words[mark] ? html('li', '', badge(mark), words[mark]) : [])),
  );
}
