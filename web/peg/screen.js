// All that is peg solitaire's own on the page.

import { Game } from '../play/game.js';
import { recallChoice, remember } from '../storage.js';
import { byId, find } from '../ui/dom.js';
import { t } from '../words/language.js';
import { Catalog } from './catalog.js';
import { PegEditor } from './editor.js';
import { boardName } from './fields.js';
import { PegPosition } from './position.js';
import { PegSetup } from './setup.js';
import { PegView } from './view.js';

/** @import { Session } from '../play/session.js' */
/** @import { PegBoard } from './board.js' */

const NOTATIONS = /** @type {const} */ (['rowcol', 'algebraic', 'numbered']);

export class PegScreen {
  name = /** @type {const} */ ('peg');
  #catalog = new Catalog();
  #view = new PegView(byId('peg'), (hole) => this.#pick(hole));
  #labels = find('peg-labels', HTMLSelectElement);
  #setup;

  /**
   * @param {Session} session
   * @param {() => void} onEdit
   */
  constructor(session, onEdit) {
    this.session = session;
    this.editor = new PegEditor(this.#catalog, (board) => this.#notation(board), onEdit);
    this.#setup = new PegSetup(session, this.#catalog);
    // A game from a link can be played before the list of boards has come.
    session.missing = () => (this.#catalog.boards.length > 0 ? undefined : (signal) => this.#catalog.load(signal));
    this.#labels.value = recallChoice('labels', NOTATIONS) ?? 'auto';
    this.#labels.addEventListener('change', () => {
      remember('labels', this.#labels.value);
      session.refresh();
    });
  }

  get title() {
    const board = this.#position?.board;
    if (!board || this.#catalog.boards.length === 0) return t.labels.peg;
    return `${boardName(this.#catalog.identify(board)?.name ?? 'custom')} · ${this.#setup.puzzleName}`;
  }

  get victory() {
    return { text: t.peg.won, next: t.peg.nextPuzzle };
  }

  get #position() {
    const position = this.session.game?.position;
    return position instanceof PegPosition ? position : undefined;
  }

  firstGame() {
    this.session.deal(async (signal) => new Game((await this.#catalog.load(signal))[0].opening));
  }

  nextGame() {
    this.#setup.deal('');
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

  render() {
    const position = this.#position;
    const { game, selected, hint, options, solution } = this.session;
    if (!position || !(game?.start instanceof PegPosition)) return;
    const notation = this.#notation(position.board);
    const labelled = this.#labels.value !== 'auto' || Boolean(hint || options || solution);
    this.#view.render(position, {
      notation,
      labelled,
      hint,
      options,
      selected: selected ? Number(selected) : undefined,
    });
    this.#setup.render(game.start, notation);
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
