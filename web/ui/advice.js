// The line of advice under the board: what there is to say, the reason for it, and the one next step.

import { t } from '../words/language.js';
import { byId, onClick, setText, show } from './dom.js';

/** @import { Screen } from '../main.js' */
/** @import { Finding } from '../play/review.js' */

/**
 * @typedef {{label: string, take: () => void}} Step
 * @typedef {{text?: string, detail?: string, step?: Step}} Advice What one game adds to the usual advice.
 */

/** @param {() => Screen} screen */
export function wireAdvice(screen) {
  onClick('accept', () => screen().session.offer?.accept());
  onClick('next-step', () => nextStep(screen())?.take());
}

/** @param {Screen} screen */
export function renderAdvice(screen) {
  const { task, offer, selected, finding } = screen.session;
  const offered = task === 'deal' ? undefined : offer;
  const news = offered ? t.offers[offered.kind].text : message(screen);
  const prompt = t[screen.name][selected ? 'promptNext' : 'prompt'];
  setText(byId('message'), news ?? prompt);
  byId('advice').classList.toggle('idle', !news);
  setText(byId('detail'), [finding && explain(screen, finding), screen.advice?.detail].filter(Boolean).join('\n'));
  show('accept', offered);
  setText(byId('accept'), offered ? t.offers[offered.kind].action : '');
  const step = offered ? undefined : nextStep(screen);
  show('next-step', step);
  setText(byId('next-step'), step?.label ?? '');
}

/**
 * @param {Screen} screen
 * @returns {Step | undefined}
 */
function nextStep({ session, advice }) {
  const { game, verdict, notice } = session;
  if (!game || game.solution) return undefined;
  const reviewable = verdict?.status === 'unsolvable' && game.cursor > 0 && !notice;
  return advice?.step ?? (reviewable ? { label: t.review.action, take: () => session.review() } : undefined);
}

/**
 * What there is to say, beyond the usual prompt.
 * @param {Screen} screen
 */
function message(screen) {
  const { game, task, notice, hint, selected, verdict, asked, finding } = screen.session;
  if (task === 'deal') return t.dealing;
  if (task === 'help' || task === 'marks') return t.thinking;
  if (!game) return '';
  if (notice) return t.notices[notice];
  if (game.position.won) return t[screen.name].won;
  if (hint) return (game.solution ? t.nextMove : t.hint)(screen.moveName(hint));
  if (screen.advice?.text) return screen.advice.text;
  if (finding?.mistake) return nameMistake(screen, finding.mistake, finding.choice?.winning);
  if (game.position.moves.length === 0 && game.position.left > 1) return t.reasons.stuck;
  if (verdict?.status === 'unsolvable') return screen.noWin;
  return asked && !selected && verdict?.status === 'unknown' ? t.notices.noAdvice : undefined;
}

/**
 * @param {Screen} screen
 * @param {{number: number, move: string}} mistake
 * @param {string | undefined} winning
 */
function nameMistake(screen, { number, move }, winning) {
  // A move must not be split between two lines.
  const name = (/** @type {string} */ each) => screen.moveName(each).replaceAll(' ', '\u00a0');
  const lost = t.review.mistake(number, name(move));
  return winning ? `${lost} ${t.review.better(name(winning))}` : lost;
}

/**
 * @param {Screen} screen
 * @param {Finding} finding
 */
function explain(screen, { lost, explanation, mistake }) {
  if (!explanation) return '';
  if (lost.moves.length === 0) {
    const clause = lost.game === 'peg' && lost.left === 1 ? t.review.wrongHole : t.review.noMove;
    return mistake ? t.review.after(clause) : '';
  }
  const clause = screen.shortReason(explanation, lost) ?? t.review.exhausted;
  const reason = mistake ? t.review.after(clause) : `${clause[0].toUpperCase()}${clause.slice(1)}.`;
  // With a way out on offer, how little could be left no longer matters.
  return explanation.left && !screen.advice?.step
    ? `${reason} ${t.review.atBest[lost.game](explanation.left)}`
    : reason;
}
