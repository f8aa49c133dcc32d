// The coach's card: the reason behind a verdict, the judged moves and the solution.

import { post } from '../api.js';
import { today } from '../play/daily.js';
import { after } from '../play/game.js';
import { lookUp, t } from '../words/language.js';
import { copyOnClick } from './clipboard.js';
import { byId, enable, html, onClick, redraw, setText, show } from './dom.js';
import { badge } from './mark.js';
import { markCurrent } from './moves-card.js';
import { printPicture } from './printout.js';

/** @import { Screen } from '../main.js' */
/** @import { Session } from '../play/session.js' */

/** @param {() => Screen} screen */
export function wireCoach(screen) {
  const session = () => screen().session;
  onClick('marks', () => session().toggleMarks());
  onClick('solve', () => session().askSolution());
  onClick('review', () => session().review());
  onClick('longer', () => session().searchLonger());
  onClick('best', () => session().askBestFinish());
  copyOnClick('copy-moves', 'copied', () => screen().lineText(session().game?.solution?.line ?? []));
  onClick('print', () => printSolution(screen()));
}

/** @param {Screen} screen */
function printSolution(screen) {
  const { game } = screen.session;
  if (!game?.solution) return;
  const { from, line, kind } = game.solution;
  const { seed } = game.origin;
  const title = [screen.titleOf(game), t.solutions[kind], seed ? t.seed(seed) : today()].join(' · ');
  const body = { ...game.positions[from].request, ...screen.lineFields(line) };
  screen.session.fetch(
    (signal) => post(`${screen.name}/draw`, body, signal),
    (svg) => void printPicture(title, svg),
  );
}

/** @param {Screen} screen */
export function renderCoach(screen) {
  const { game, verdict, options, marking, task } = screen.session;
  const playable = Boolean(game?.position.moves.length);
  setText(byId('reason'), reason(screen.session));
  byId('marks').setAttribute('aria-pressed', String(marking));
  enable('marks', game);
  enable('solve', game && !game.position.won);
  enable('review', game?.cursor && !game.position.won);
  show(
    'longer',
    [verdict, ...(options ?? [])].some((judged) => judged?.status === 'unknown'),
  );
  enable('longer', task !== 'help');
  show('best', verdict?.status === 'unsolvable' && playable && !game?.solution);
  renderOptions(screen);
  renderSolution(screen);
}

/** @param {Session} session */
function reason({ game, verdict }) {
  if (!game || !verdict) return '';
  if (game.position.won) return t[game.position.game].won;
  if (verdict.status === 'solvable') return t.winnable;
  if (game.position.game === 'peg' && game.position.left === 1) return t.reasons.wrong_hole;
  // The three colours hold only without diagonal jumps.
  if (verdict.reason === 'position_class' && game.position.request.lattice === 'diagonal') return t.reasons.parity;
  return lookUp(t.reasons, verdict.reason) ?? (verdict.status === 'unsolvable' ? t.proved : t.undecided);
}

/** @param {Screen} screen */
function renderOptions(screen) {
  const { session } = screen;
  const options = (session.options ?? []).map((option) => ({ ...option, name: screen.moveName(option.move) }));
  show('options', options.length);
  redraw(byId('options'), [options, t.marks], () =>
    options.map(({ move, status, name }) => {
      const button = html(
        'button',
        'option',
        badge(status),
        html('b', '', name),
        ' ',
        html('span', '', t.marks[status]),
      );
      button.addEventListener('click', () => session.play(move));
      return html('li', '', button);
    }),
  );
}

/** @param {Screen} screen */
function renderSolution(screen) {
  const { session } = screen;
  const { game } = session;
  const solution = game?.solution;
  const opening = byId('solution').hidden;
  show('solution', solution);
  if (!game || !solution) return;
  const { from, line, kind } = solution;
  const done = game.cursor - from;
  const left = kind === 'win' ? '' : `. ${t[screen.name].left(after(game.positions[from], line).left)}`;
  setText(byId('solution-title'), t.solutions[kind] + left);
  setText(byId('solution-progress'), t.progress(done, line.length));

  const list = byId('steps');
  const names = line.map((move) => screen.moveName(move));
  redraw(list, [names, from], () =>
    names.map((name, index) => {
      const button = html('button', 'step', name);
      button.addEventListener('click', () => session.goTo(from + index + 1));
      return html('li', '', button);
    }),
  );
  list.querySelectorAll('button').forEach((button, index) => button.classList.toggle('done', index < done));
  markCurrent(list, done);
  if (opening && document.activeElement === byId(kind === 'win' ? 'solve' : 'best'))
    byId('playback').focus({ preventScroll: true });
}
