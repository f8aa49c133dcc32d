// Entering a peg position: by clicking holes, or as a pasted diagram.

import { tryLink, writeLink } from '../link.js';
import { byId, find, onClick, show } from '../ui/dom.js';
import { explainWarnings } from '../ui/errors.js';
import { t } from '../words/language.js';
import { boardName, chosenHole, fillBoards, fillDiagonals, fillHoles } from './fields.js';
import { readDiagram } from './paste.js';
import { PegPosition } from './position.js';
import { PegView } from './view.js';

/** @import { Position } from '../play/game.js' */
/** @import { Listener, Reading } from '../ui/editor-dialog.js' */
/** @import { Notation, PegBoard } from './board.js' */
/** @import { Catalog } from './catalog.js' */

export class PegEditor {
  /** Any pegs may be meant. */
  doubt = undefined;
  example = '  ...\n  .x.\n..xxx..\n...x...\n...x...\n  ...\n  ...';
  #draft = PegPosition.drawn(this.example.split('\n'), 'square', null);
  /** The draft before the board was changed, so that passing a small board in the list loses no peg. */
  #source = this.#draft;
  /** Whether the symbols in their fields have served for a text already. */
  #symbolsUsed = false;
  #view = new PegView(byId('draft'), (picked) => this.#setPegs((filled, hole) => filled !== (hole === picked)));
  #board = find('draft-board', HTMLSelectElement);
  #end = find('draft-end', HTMLSelectElement);
  #diagonals = find('draft-diagonals', HTMLInputElement);
  #keepBoard = find('paste-keep-board', HTMLInputElement);
  #symbols = ['paste-peg', 'paste-hole'].map((id) => find(id, HTMLInputElement));
  #catalog;
  #notationFor;
  #listener;

  /**
   * @param {Catalog} catalog
   * @param {(board: PegBoard) => Notation} notationFor
   * @param {Listener} listener
   */
  constructor(catalog, notationFor, listener) {
    this.#catalog = catalog;
    this.#notationFor = notationFor;
    this.#listener = listener;
    this.#board.addEventListener('change', () => {
      const { board } = catalog.named(this.#board.value) ?? this.#source;
      this.#draft = this.#source.movedTo(board.withDiagonals(this.#source.board.diagonal));
      this.#keepBoard.checked = true;
      listener.rulesChanged();
    });
    this.#end.addEventListener('change', () => this.#setRules(this.#draft.endingOn(chosenHole(this.#end))));
    this.#diagonals.addEventListener('change', () =>
      this.#setRules(this.#draft.withDiagonals(this.#diagonals.checked)),
    );
    for (const field of this.#symbols) field.addEventListener('input', () => (this.#symbolsUsed = false));
    onClick('draft-clear', () => this.#setPegs(() => false));
    onClick('draft-fill', () => this.#setPegs(() => true));
    onClick('draft-invert', () => this.#setPegs((filled) => !filled));
  }

  /** The draft, to be stored. A link needs a peg, so it holds a full board, and the pegs go beside it. */
  get board() {
    const { board, pegs, end, key } = this.#draft;
    const full = new PegPosition(board, Array(pegs.length).fill(true), end);
    return { link: writeLink({ start: full, played: [], origin: {} }), pegs: key };
  }

  /** What the last change of board had to leave out. */
  get slip() {
    const [before, now] = [this.#source, this.#draft];
    const lost = [before.left > now.left && t.peg.pegsLost(before.left - now.left), endLost(before, now)];
    return lost.filter(Boolean).join(' ');
  }

  /**
   * @param {any} draft An earlier `board`.
   * @param {Position | undefined} position Without a draft, its pegs are the start. Its end hole was another game's.
   */
  open(draft, position) {
    const full = tryLink(draft?.link).game?.start;
    if (full instanceof PegPosition) {
      const pegs = full.pegs.map((_, hole) => String(draft.pegs)[hole] === '1');
      this.#draft = new PegPosition(full.board, pegs, full.end);
    } else {
      this.#draft = (position instanceof PegPosition ? position : this.#draft).endingOn(null);
    }
    this.#source = this.#draft;
  }

  /** @param {Position | undefined} position */
  copy(position) {
    if (position instanceof PegPosition) this.#set(position);
  }

  focus() {
    this.#view.focus();
  }

  /** The holes are buttons, and need no keys of their own. */
  press() {
    return false;
  }

  /** Symbols that were given for one text could turn the next inside out. */
  newText() {
    if (this.#symbolsUsed) for (const field of this.#symbols) field.value = '';
  }

  /**
   * @param {string} text
   * @param {AbortSignal} signal
   * @returns {Promise<Reading>}
   */
  async read(text, signal) {
    await this.#catalog.load(signal);
    const before = this.#draft;
    const [peg, hole] = this.#symbols.map(({ value }) => value.trim());
    const board = this.#catalog.identify(before.board)?.name;
    const keepBoard = this.#keepBoard.checked && board !== undefined;
    const fits = (/** @type {PegPosition} */ drawn) => drawn.movedTo(before.board).left === drawn.left;
    const { answer, drawn } = await readDiagram(text, { board, keepBoard, fits, peg, hole }, signal);
    const carried = keepBoard && answer.board !== board;
    const read = carried ? drawn.movedTo(before.board) : drawn.withDiagonals(before.board.diagonal);
    const now = read.endingOn(before.movedTo(read.board).end);
    this.#symbolsUsed = true;
    this.#set(now);
    const moved = now.board.key !== before.board.key;
    const note = () => {
      const name = boardName(answer.board);
      const changes = [moved && t.peg.boardChanged(name), carried && t.peg.carried(name), endLost(before, now)];
      return [t.editor.read, ...explainWarnings(answer), ...changes].filter(Boolean).join(' ');
    };
    return { sure: !answer.warnings?.length && !carried && !(moved && before.end !== null), note };
  }

  /** The position, or a sentence that says what is wrong with it. */
  finish() {
    return this.#draft.left === 0 ? t.peg.empty : this.#draft;
  }

  render() {
    const { board, end } = this.#draft;
    const notation = this.#notationFor(board);
    this.#view.render(this.#draft, { notation, labelled: true });
    fillBoards(this.#board, this.#catalog, board);
    fillHoles(this.#end, board, notation, end, [['', t.peg.anywhere]]);
    fillDiagonals('draft-diagonals', board);
    show('paste-keep-board-field', this.#catalog.identify(board));
  }

  /** @param {PegPosition} draft */
  #set(draft) {
    this.#draft = this.#source = draft;
    this.#listener.piecesChanged();
  }

  /** @param {PegPosition} draft The same pegs. */
  #setRules(draft) {
    this.#draft = this.#source = draft;
    this.#listener.rulesChanged();
  }

  /** @param {(filled: boolean, hole: number) => boolean} change */
  #setPegs(change) {
    const { board, pegs, end } = this.#draft;
    this.#set(new PegPosition(board, pegs.map(change), end));
  }
}

/**
 * @param {PegPosition} before
 * @param {PegPosition} now
 */
function endLost(before, now) {
  return before.end !== null && now.end === null && t.peg.endLost;
}
