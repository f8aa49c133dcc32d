// What lies round the board: its caption, the light, the line of advice and the buttons that play.

import { t } from '../words/language.js';
import { byId, enable, icon, onClick, redraw, setText, show } from './dom.js';

/** @import { Screen } from '../main.js' */
/** @import { Session } from '../play/session.js' */

/** @param {() => Screen} screen */
export function wireTable(screen) {
  const session = () => screen().session;
  for (const id of ['undo', 'previous']) onClick(id, () => session().step(-1));
  for (const id of ['redo', 'following']) onClick(id, () => session().step(1));
  onClick('restart', () => session().goTo(0));
  onClick('hint', () => session().askHint());
  onClick('go-back', () => session().backToWinnable());
  onClick('playback', () => session().togglePlayback());
  onClick('close-solution', () => session().closeSolution());
  onClick('victory-next', () => screen().nextGame());

  document.addEventListener('keydown', (event) => {
    if (event.altKey || !(event.target instanceof Element) || event.target.closest('input, select, dialog')) return;
    // By its place too, so that the keys work in a Russian layout.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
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
  const { game, solution, verdict } = session;
  const won = Boolean(game?.position.won);
  const left = game ? t[name].left(game.position.left) : '';
  setText(byId('caption'), screen.title);
  setText(byId('left'), left);
  setText(byId('seed'), game?.origin.seed ? t.seed(game.origin.seed) : '');
  setText(byId('message'), message(screen));
  const last = game?.played.at(-1);
  setText(byId('announcer'), last ? `${t.lastMove(screen.moveName(last))} ${left}` : left);

  const state = lightState(session);
  show('light', game && (lightIsOn || verdict));
  byId('light').dataset.state = state;
  redraw(byId('light'), t.light[state], () => [icon(state === 'won' ? 'solvable' : state), t.light[state]]);

  show('victory', won);
  enable('victory-next', session.task !== 'deal');
  setText(byId('victory-title'), solution ? t.solved : t.won);
  setText(byId('victory-text'), screen.victory.text);
  setText(byId('victory-next'), screen.victory.next);

  show('play-buttons', !solution);
  show('solution-buttons', solution);
  show('go-back', verdict?.status === 'unsolvable' && game?.cursor && !solution && !session.notice);
  for (const id of ['undo', 'restart']) enable(id, game?.cursor);
  for (const id of ['redo', 'following']) enable(id, game?.next);
  enable('hint', game && !won);
  enable('previous', game && solution && game.cursor > solution.from);
  const playback = session.playing ? 'pause' : 'play';
  redraw(byId('playback'), t[playback], () => [icon(playback), t[playback]]);
}

/** @param {Session} session */
function lightState({ game, verdict, trouble }) {
  if (game?.position.won) return 'won';
  return verdict?.status ?? (trouble ? 'silent' : 'checking');
}

/** @param {Screen} screen */
function message(screen) {
  const { game, task, notice, hint, solution, selected, verdict, asked } = screen.session;
  if (task === 'deal') return t.dealing;
  if (task === 'help' || task === 'marks') return t.thinking;
  if (!game) return '';
  if (notice) return t.notices[notice];
  if (game.position.won) return t[screen.name].won;
  if (hint) return (solution ? t.nextMove : t.hint)(screen.moveName(hint));
  if (game.position.moves.length === 0) return t.reasons.stuck;
  if (verdict?.status === 'unsolvable') return t.lost;
  if (selected) return t[screen.name].promptNext;
  return asked && verdict?.status === 'unknown' ? t.notices.noAdvice : t[screen.name].prompt;
}
