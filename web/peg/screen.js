// All that is peg solitaire's own on the page.

import { openDaily, today } from '../play/daily.js';
import { Game } from '../play/game.js';
import { recallChoice, remember } from '../storage.js';
import { byId, find, onClick, setText, show } from '../ui/dom.js';
import { t } from '../words/language.js';
import { Catalog } from './catalog.js';
import { PegEditor } from './editor.js';
import { boardName } from './fields.js';
import { Finishes } from './finishes.js';
import { dealDaily } from './order.js';
import { Par } from './par.js';
import { PegPosition } from './position.js';
import { Rescue } from './rescue.js';
import { PegSetup } from './setup.js';
import { PegView } from './view.js';

/** @import { Position } from '../play/game.js' */
/** @import { Explanation } from '../play/review.js' */
/** @import { Session } from '../play/session.js' */
/** @import { SavedGames } from '../saved/games.js' */
/** @import { Listener } from '../ui/editor-dialog.js' */
/** @import { PegBoard } from './board.js' */

const NOTATIONS = /** @type {const} */ (['rowcol', 'algebraic', 'numbered']);

export class PegScreen {
  name = /** @type {const} */ ('peg');
  #catalog = new Catalog();
  #view = new PegView(byId('peg'), (hole) => this.#pick(hole));
  #labels = find('peg-labels', HTMLSelectElement);
  #setup;
  #finishes;
  #rescue;
  #par;

  /**
   * @param {Session} session
   * @param {SavedGames} saved
   * @param {Listener} listener
   */
  constructor(session, saved, listener) {
    this.session = session;
    this.editor = new PegEditor(this.#catalog, (board) => this.#notation(board), listener);
    this.#setup = new PegSetup(session, this.#catalog);
    this.#finishes = new Finishes(session);
    this.#rescue = new Rescue(session, this.#catalog, () => byId('edit').click());
    this.#par = new Par(session);
    // A game from a link can be played before the list of boards has come.
    session.missing = () =>
      this.#catalog.boards.length > 0
        ? (this.#finishes.missing ?? this.#rescue.missing)
        : (signal) => this.#catalog.load(signal);
    // Par would give away that a game can be won, which only a dealt one is known to be.
    session.spare = () => (session.verdict || session.game?.origin.seed ? this.#par.missing : undefined);
    session.bestLine = (game, signal) => this.#par.line(game, signal);
    onClick('peg-today', () => {
      this.#setup.reset();
      openDaily(session, saved, this.name, dealDaily);
    });
    this.#labels.addEventListener('change', () => {
      remember('v1.labels', this.#labels.value);
      session.refresh();
    });
  }

  /** @param {Game} game */
  titleOf(game) {
    if (!(game.start instanceof PegPosition) || this.#catalog.boards.length === 0) return t.labels.peg;
    const { board } = game.start;
    const { seed, daily, difficulty } = game.origin;
    const day = seed === today() ? t.labels.today : t.labels.daily;
    return [
      boardName(this.#catalog.identify(board)?.name ?? 'custom'),
      daily ? day : this.#setup.nameOf(game),
      difficulty && t.labels[difficulty],
      board.diagonal && t.peg.diagonal,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** What tells a game with no seed from others: its pegs, or its empty holes if they are fewer. @param {Game} game */
  startOf({ start }) {
    if (!(start instanceof PegPosition)) return '';
    const { board, pegs, left, end } = start;
    const name = (/** @type {number} */ hole) => board.name(hole, this.#notation(board));
    const byPegs = 2 * left <= pegs.length || left === pegs.length;
    const names = pegs.flatMap((filled, hole) => (filled === byPegs ? name(hole) : [])).join(' ');
    return (byPegs ? t.peg.pegsOn : t.peg.emptyOn)(names) + (end === null ? '' : ` → ${name(end)}`);
  }

  /** The words for a peg that has both safe and losing jumps, on a board where one mark may stand for several. */
  get mixedMark() {
    return this.#position?.board.lattice === 'square' ? undefined : t.peg.mixed;
  }

  get victory() {
    return { text: t.peg.won, next: t.peg.nextPuzzle, counts: true };
  }

  /** Names the goal that cannot be reached, and those that can. */
  get noWin() {
    const position = this.#position;
    if (!position || position.end === null) return t.peg.noWinAnywhere;
    const name = this.#holeName;
    const holes = this.#finishes.known?.solvable ?? [];
    return [t.peg.noWinOn(name(position.end)), holes.length > 0 && t.peg.canFinish(holes.map(name))]
      .filter(Boolean)
      .join(' ');
  }

  get advice() {
    return this.#rescue.advice(this.#holeName);
  }

  get otherEntries() {
    return [];
  }

  get #position() {
    const position = this.session.game?.position;
    return position instanceof PegPosition ? position : undefined;
  }

  /** Names a hole of the board on the table. @param {number} hole */
  #holeName = (hole) => {
    const board = this.#position?.board;
    return board?.name(hole, this.#notation(board)) ?? '';
  };

  firstGame() {
    this.session.deal(async (signal) => new Game((await this.#catalog.load(signal))[0].opening));
  }

  nextGame() {
    this.#setup.dealAnother();
  }

  /**
   * @param {Explanation} explanation
   * @param {Position} lost
   */
  shortReason({ kind, holes = [], ends = [], weights = {} }, lost) {
    if (!(lost instanceof PegPosition)) return undefined;
    const { board, pegs, end } = lost;
    if (kind === 'stuck') return t.review.stuckPegs(holes.map((hole) => this.#holeName(board.find(hole))));
    if (kind === 'position_class') return t.review.wrongClass(ends.length > 0);
    if (kind !== 'pagoda') return undefined;
    const weightOf = (/** @type {number} */ hole) => weights[board.name(hole, 'algebraic')] ?? 0;
    const total = pegs.reduce((sum, filled, hole) => (filled ? sum + weightOf(hole) : sum), 0);
    return t.review.pagoda(total, end === null ? undefined : weightOf(end));
  }

  /** @param {string} move */
  moveName(move) {
    return this.lineText([move]).replace('-', ' → ');
  }

  /** @param {string[]} line */
  lineText(line) {
    const board = this.#position?.board;
    return board ? board.write(line, this.#notation(board)) : '';
  }

  /** A line as the API takes it, with the holes named as on the table. @param {string[]} line */
  lineFields(line) {
    const board = this.#position?.board;
    return board && { moves: board.write(line, 'algebraic'), notation: this.#notation(board) };
  }

  render() {
    const position = this.#position;
    const { game, selected, options, finding, verdict } = this.session;
    const hint = this.session.hint ?? this.#rescue.backJump;
    this.#labels.value = recallChoice('v1.labels', NOTATIONS) ?? 'auto';
    if (!position || !game) return;
    const notation = this.#notation(position.board);
    const finishes = this.#finishes.known;
    const labelled = this.#labels.value !== 'auto' || Boolean(hint || options || game.solution || finishes || finding);
    const last = game.played.at(-1);
    this.#view.render(position, {
      notation,
      labelled,
      hint,
      options,
      finding,
      finishes: finishes?.solvable,
      landed: last ? position.board.jump(last).to : undefined,
      selected: selected ? Number(selected) : undefined,
    });
    this.#setup.render((board) => this.#notation(board));
    this.#finishes.render(notation);
    setText(byId('score'), this.#score(game, position.board));
    // For a lost position, the line of advice has it.
    const slip = verdict?.status === 'unsolvable' ? undefined : this.#rescue.slip(this.#holeName);
    show('slip', slip);
    setText(byId('slip'), slip ?? '');
  }

  /**
   * @param {Game} game
   * @param {PegBoard} board
   */
  #score({ played, origin: { rating } }, board) {
    const par = this.#par.known;
    const parts = [
      (par || played.length > 0) && t.peg.chains(board.chains(played)),
      par && t.peg.par(par),
      rating !== undefined && t.peg.rating(rating),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  /** @param {PegBoard} board */
  #notation(board) {
    return NOTATIONS.find((notation) => notation === this.#labels.value) ?? board.usualNotation;
  }

  /** @param {number} hole */
  #pick(hole) {
    const { session } = this;
    const position = this.#position;
    if (!position) return;
    const { board, pegs, moves } = position;
    const { selected } = session;
    if (String(hole) === selected) {
      session.select(null);
    } else if (pegs[hole]) {
      if (moves.some((move) => board.jump(move).from === hole)) session.select(String(hole));
      else session.select(null, 'noJump');
    } else if (selected && moves.includes(board.move(Number(selected), hole))) {
      session.play(board.move(Number(selected), hole));
    } else {
      session.select(selected, selected ? 'outOfReach' : 'pegFirst');
    }
  }
}
