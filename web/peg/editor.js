// Entering a peg position: by clicking holes, or as a pasted diagram.

import { post } from '../api.js';
import { byId, find, onClick } from '../ui/dom.js';
import { t } from '../words/language.js';
import { chosenHole, fillBoards, fillHoles } from './fields.js';
import { PegPosition } from './position.js';
import { PegView } from './view.js';

/** @import { Position } from '../play/game.js' */
/** @import { Notation, PegBoard } from './board.js' */
/** @import { Catalog } from './catalog.js' */

export class PegEditor {
  example = '  ...\n  .x.\n..xxx..\n...x...\n...x...\n  ...\n  ...';
  #draft = PegPosition.drawn(this.example.split('\n'), 'square', null);
  #view = new PegView(byId('draft'), (picked) => this.#setPegs((filled, hole) => filled !== (hole === picked)));
  #board = find('draft-board', HTMLSelectElement);
  #end = find('draft-end', HTMLSelectElement);
  #catalog;
  #notationFor;
  #onEdit;

  /**
   * @param {Catalog} catalog
   * @param {(board: PegBoard) => Notation} notationFor
   * @param {() => void} onEdit
   */
  constructor(catalog, notationFor, onEdit) {
    this.#catalog = catalog;
    this.#notationFor = notationFor;
    this.#onEdit = onEdit;
    this.#board.addEventListener('change', () => this.open(catalog.named(this.#board.value)?.opening));
    this.#end.addEventListener('change', () => this.open(this.#draft.endingOn(chosenHole(this.#end))));
    onClick('draft-clear', () => this.#setPegs(() => false));
    onClick('draft-fill', () => this.#setPegs(() => true));
    onClick('draft-invert', () => this.#setPegs((filled) => !filled));
  }

  /** @param {Position | undefined} position */
  open(position) {
    if (position instanceof PegPosition) this.#draft = position;
    const { board, end } = this.#draft;
    const notation = this.#notationFor(board);
    this.#view.render(this.#draft, { notation, labelled: true });
    fillBoards(this.#board, this.#catalog, board);
    fillHoles(this.#end, board, notation, end, t.peg.anywhere);
    this.#onEdit();
  }

  /**
   * @param {unknown} pasted
   * @param {AbortSignal} signal
   */
  async read(pasted, signal) {
    const [peg, hole] = ['paste-peg', 'paste-hole'].map((id) => find(id, HTMLInputElement).value.trim());
    const symbols = peg || hole ? { peg, hole } : undefined;
    const answer = await post('peg/verify', { position: pasted, symbols, moves: [] }, signal);
    // A diagram names no end hole, and one left over from another game would silently change the verdict.
    this.open(PegPosition.drawn(answer.position, answer.lattice, null));
    return { guessed: answer.warnings?.length > 0 };
  }

  /** The position, or a sentence that says what is wrong with it. */
  finish() {
    return this.#draft.left === 0 ? t.peg.empty : this.#draft;
  }

  /** @param {(filled: boolean, hole: number) => boolean} change */
  #setPegs(change) {
    const { board, pegs, end } = this.#draft;
    this.open(new PegPosition(board, pegs.map(change), end));
  }
}
