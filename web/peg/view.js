// A peg board on show, on the table or in the editor.

import { ArrowKeys } from '../ui/arrow-keys.js';
import { html, prefersStillness, redraw, setClasses, setText, setVariables, svg } from '../ui/dom.js';
import { badge, commonMark } from '../ui/mark.js';
import { t } from '../words/language.js';
import { measure, path, plate } from './plate.js';

/** @import { Option } from '../play/coach.js' */
/** @import { Explanation, Finding } from '../play/review.js' */
/** @import { Jump, Notation, PegBoard } from './board.js' */
/** @import { Point } from './plate.js' */
/** @import { PegPosition } from './position.js' */

/**
 * @typedef {object} Extras
 * @property {Notation} notation
 * @property {boolean} labelled
 * @property {number} [selected]
 * @property {number} [landed] Where the last jump ended.
 * @property {string} [hint]
 * @property {Option[]} [options]
 * @property {Finding} [finding]
 * @property {number[]} [finishes] Other holes on which the last peg can end.
 */

/** The least distance between two marks, in pitches, at which both can be read on a phone. */
const MARK_ROOM = 0.4;

export class PegView {
  #root;
  #keys;
  #onPick;
  #overlay = html('div', 'overlay');
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Point[]} */
  #points = [];
  #viewBox = '';
  /** @type {PegPosition | undefined} */
  #shown;

  /**
   * @param {HTMLElement} root
   * @param {(hole: number) => void} onPick
   */
  constructor(root, onPick) {
    this.#root = root;
    this.#keys = new ArrowKeys(root);
    this.#onPick = onPick;
  }

  /**
   * @param {PegPosition} position
   * @param {Extras} extras
   */
  render(position, extras) {
    const { board } = position;
    const hadFocus = this.#root.contains(document.activeElement);
    redraw(this.#root, board.key, () => this.#lay(board));
    const stops = this.#buttons.map((element, hole) => ({
      element,
      row: board.holes[hole].row,
      x: this.#points[hole].x,
    }));
    this.#keys.update(stops, hadFocus);
    this.#root.classList.toggle('labelled', extras.labelled);
    this.#buttons.forEach((_, hole) => this.#dress(hole, position, extras));

    const { hint, selected, options = [], finding } = extras;
    const { choice, explanation } = finding ?? {};
    redraw(this.#overlay, [board.key, hint, selected, options, choice, explanation], () => [
      ...(hint ? [this.#arrow(board, hint, 'hint')] : []),
      ...(choice ? this.#judged(board, choice.losing, 'unsolvable') : []),
      ...(choice?.winning ? this.#judged(board, choice.winning, 'solvable') : []),
      ...(explanation ? this.#reasons(board, explanation) : []),
      ...this.#markers(board, options, selected),
    ]);
    if (this.#shown?.board === board && !prefersStillness()) this.#animate(this.#shown, position);
    this.#shown = position;
  }

  focus() {
    this.#buttons.find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {PegBoard} board */
  #lay(board) {
    const size = measure(board);
    this.#points = size.points;
    this.#viewBox = `0 0 ${size.width} ${size.height}`;
    setVariables(this.#root, { width: size.width, height: size.height });
    this.#buttons = size.points.map((point, hole) => {
      const button = html('button', 'hole', html('span', 'marble'), html('span', 'name'));
      button.dataset.hole = board.name(hole, 'algebraic');
      button.tabIndex = -1;
      button.addEventListener('click', () => this.#onPick(hole));
      setVariables(button, point);
      return button;
    });
    return [plate(board, size), ...this.#buttons, this.#overlay];
  }

  /**
   * @param {number} hole
   * @param {PegPosition} position
   * @param {Extras} extras
   */
  #dress(hole, { board, pegs, end, moves }, extras) {
    const { notation, selected, landed, hint, finding, options = [], finishes = [] } = extras;
    const button = this.#buttons[hole];
    const name = board.name(hole, notation);
    const landing = selected === undefined ? '' : board.move(selected, hole);
    const target = moves.includes(landing);
    const hinted = hint ? board.jump(hint) : undefined;
    const status = options.find(({ move }) => move === landing)?.status;
    const canJump = moves.some((move) => board.jump(move).from === hole);
    const { choice, explanation } = finding ?? {};
    const isEndOf = (/** @type {string | undefined} */ move) =>
      move !== undefined && [board.jump(move).from, board.jump(move).to].includes(hole);
    const weight = explanation?.weights?.[board.name(hole, 'algebraic')];
    const classes = {
      filled: pegs[hole],
      end: hole === end,
      finish: finishes.includes(hole),
      stuck: explanation?.holes?.includes(board.name(hole, 'algebraic')),
      target,
      from: hinted?.from === hole,
      to: hinted?.to === hole,
    };
    setClasses(button, classes);
    setText(button.children[1], name);
    button.setAttribute('aria-pressed', String(hole === selected));
    // In a chain, the click that lands a peg is followed at once by one that picks it up.
    button.toggleAttribute('data-repeats', hole === landed && canJump && hole !== selected);
    const label = [
      `${name}: ${pegs[hole] ? t.peg.peg : t.peg.hole}`,
      classes.end && t.peg.endHole,
      classes.finish && t.peg.finishHole,
      canJump && t.peg.canJump,
      target && t.peg.target,
      (classes.from || classes.to) && t.hinted,
      status && t.marks[status],
      isEndOf(choice?.losing) && t.review.losing,
      isEndOf(choice?.winning) && t.review.winning,
      classes.stuck && t.review.stuck,
      weight && t.review.weight(weight),
    ];
    button.setAttribute('aria-label', label.filter(Boolean).join(', '));
  }

  /**
   * A point by the way of a jump.
   * @param {PegBoard} board
   * @param {string} move
   * @param {keyof Jump} hole The one of its three holes to measure from.
   * @param {number} [ahead] Along the way.
   * @param {number} [aside] To the left of it.
   */
  #near(board, move, hole, ahead = 0, aside = 0) {
    const jump = board.jump(move);
    const [start, end, base] = [jump.from, jump.to, jump[hole]].map((each) => this.#points[each]);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const [x, y] = [(end.x - start.x) / length, (end.y - start.y) / length];
    return { x: base.x + x * ahead + y * aside, y: base.y + y * ahead - x * aside };
  }

  /**
   * It arches round the peg that is jumped, and so covers no hole's name.
   * @param {PegBoard} board
   * @param {string} move
   * @param {string} kind
   */
  #arrow(board, move, kind) {
    const at = this.#near.bind(this, board, move);
    const [from, over] = [at('from'), at('over')];
    // A diagonal passes close to other holes, so its ends keep nearer to the way.
    const aside = Math.hypot(over.x - from.x, over.y - from.y) > 1.1 ? 0.1 : 0.28;
    const [tail, bend, tip] = [at('from', 0.32, aside), at('over', 0, 0.7), at('to', -0.32, aside)];
    const head = [at('to', -0.43, aside + 0.23), tip, at('to', -0.57, aside - 0.02)];
    const d = `${path([tail])}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}${path(head)}`;
    const attributes = { class: `arrow ${kind}`, viewBox: this.#viewBox, 'aria-hidden': 'true' };
    return svg('svg', attributes, svg('path', { class: 'edge', d }), svg('path', { d }));
  }

  /**
   * An arrow with a badge on it, so that colour is not the only cue. That is off its middle, where two arrows may meet.
   * @param {PegBoard} board
   * @param {string} move
   * @param {Option['status']} status
   */
  #judged(board, move, status) {
    return [
      this.#arrow(board, move, status),
      this.#drop(board, { move, status }, this.#near(board, move, 'over', -0.22, 0.47)),
    ];
  }

  /**
   * A lock on each peg that is stuck, or each hole's weight unless that is 0.
   * @param {PegBoard} board
   * @param {Explanation} explanation
   */
  #reasons(board, { holes = [], weights = {} }) {
    return this.#points.flatMap(({ x, y }, hole) => {
      const name = board.name(hole, 'algebraic');
      if (!holes.includes(name) && !weights[name]) return [];
      const marker = weights[name] ? html('span', 'weight', String(weights[name]).replace('-', '−')) : badge('stuck');
      marker.ariaHidden = 'true';
      setVariables(marker, { x: x + 0.3, y: y - 0.3 });
      return marker;
    });
  }

  /**
   * A badge for each jump, on the side of the peg that faces it. If those would pile up, each peg has one for all its
   * jumps, as a tile has, and the peg in hand has one on each hole that it can land in.
   * @param {PegBoard} board
   * @param {Option[]} options
   * @param {number | undefined} selected
   */
  #markers(board, options, selected) {
    // A little aside, since the peg that is jumped may have a badge that faces this one.
    const spots = options.map(({ move }) => this.#near(board, move, 'from', 0.47, 0.2));
    const crowded = spots.some((spot, index) =>
      spots.slice(0, index).some(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < MARK_ROOM),
    );
    if (!crowded) return options.map((option, index) => this.#drop(board, option, spots[index]));
    const holeOf = (/** @type {Option} */ { move }) => {
      const { from, to } = board.jump(move);
      if (selected === undefined) return from;
      return from === selected ? to : undefined;
    };
    return this.#points.flatMap(({ x, y }, hole) => {
      const mark = commonMark(options.filter((option) => holeOf(option) === hole));
      if (!mark) return [];
      const marker = badge(mark);
      // At the hole's upper right, and pointing back at it.
      setVariables(marker, { x: x + 0.4, y: y - 0.4, turn: '135deg' });
      return marker;
    });
  }

  /**
   * @param {PegBoard} board
   * @param {Option} option
   * @param {Point} spot
   */
  #drop(board, { move, status }, spot) {
    const marker = badge(status);
    const [start, end] = [this.#near(board, move, 'from'), this.#near(board, move, 'to')];
    setVariables(marker, { ...spot, turn: `${Math.atan2(end.y - start.y, end.x - start.x)}rad` });
    return marker;
  }

  /**
   * Flies the peg, if one jump or its undoing leads from one position to the other.
   * @param {PegPosition} before
   * @param {PegPosition} after
   */
  #animate(before, after) {
    if (Math.abs(before.left - after.left) !== 1) return;
    const [earlier, later] = before.left > after.left ? [before, after] : [after, before];
    const move = earlier.moves.find((each) => earlier.play(each).key === later.key);
    if (!move) return;
    const jump = after.board.jump(move);
    const [left, reached] = later === after ? [jump.from, jump.to] : [jump.to, jump.from];
    const [start, end] = [left, reached].map((hole) => this.#buttons[hole].getBoundingClientRect());
    const [x, y] = [start.x - end.x, start.y - end.y];
    const frames = { translate: [`${x}px ${y}px`, `${x / 2}px ${y / 2}px`, '0 0'], scale: [1, 1.3, 1], zIndex: [3, 3] };
    this.#buttons[reached].children[0].animate(frames, { duration: 300, easing: 'ease-in-out' });
    if (later !== after) return;
    this.#buttons[jump.over].children[0].animate({ opacity: [1, 1, 0], scale: [1, 1, 0.4] }, 420);
  }
}
