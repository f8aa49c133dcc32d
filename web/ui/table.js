// What lies round the board: its caption, the light, the line of advice and the buttons that play.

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
  onClick('go-back', () => session().backToWinnable());
  onClick('playback', () => session().playback.toggle());
  onClick('close-solution', () => session().closeSolution());
  onClick('victory-next', () => screen().nextGame());
  onClick('accept', () => session().offer?.accept());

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
  renderAdvice(screen);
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

/** @param {Screen} screen */
function renderAdvice(screen) {
  const { game, task, notice, offer, verdict, selected } = screen.session;
  const offered = task === 'deal' ? undefined : offer;
  const news = offered ? t.offers[offered.kind].text : message(screen);
  const prompt = t[screen.name][selected ? 'promptNext' : 'prompt'];
  setText(byId('message'), news ?? prompt);
  byId('advice').classList.toggle('idle', !news);
  show('accept', offered);
  setText(byId('accept'), offered ? t.offers[offered.kind].action : '');
  show('go-back', verdict?.status === 'unsolvable' && game?.cursor && !game.solution && !notice && !offered);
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

/**
 * What there is to say, beyond the usual prompt.
 * @param {Screen} screen
 */
function message(screen) {
  const { game, task, notice, hint, selected, verdict, asked } = screen.session;
  if (task === 'deal') return t.dealing;
  if (task === 'help' || task === 'marks') return t.thinking;
  if (!game) return '';
  if (notice) return t.notices[notice];
  if (game.position.won) return t[screen.name].won;
  if (hint) return (game.solution ? t.nextMove : t.hint)(screen.moveName(hint));
  if (game.position.moves.length === 0 && game.position.left > 1) return t.reasons.stuck;
  if (verdict?.status === 'unsolvable') return screen.noWin;
  return asked && !selected && verdict?.status === 'unknown' ? t.notices.noAdvice : undefined;
}
