// The card that starts a peg game. It always describes the game on the table, and a change starts another.

import { get } from '../api.js';
import { Game } from '../play/game.js';
import { fillSelect, find, onSubmit, show } from '../ui/dom.js';
import { readSeed } from '../ui/seed.js';
import { lookUp, t } from '../words/language.js';
import { chosenHole, fillBoards, fillHoles } from './fields.js';
import { PegPosition } from './position.js';

/** @import { Session } from '../play/session.js' */
/** @import { Notation } from './board.js' */
/** @import { Catalog } from './catalog.js' */

export class PegSetup {
  #board = find('peg-board', HTMLSelectElement);
  #puzzle = find('peg-puzzle', HTMLSelectElement);
  #start = find('peg-start', HTMLSelectElement);
  #end = find('peg-end', HTMLSelectElement);
  #pegs = find('peg-count', HTMLInputElement);
  #session;
  #catalog;

  /**
   * @param {Session} session
   * @param {Catalog} catalog
   */
  constructor(session, catalog) {
    this.#session = session;
    this.#catalog = catalog;
    this.#onChange(this.#board, () => {
      this.#pegs.value = '';
      return catalog.named(this.#board.value)?.opening;
    });
    this.#onChange(this.#puzzle, ({ board }) => {
      const named = catalog.identify(board);
      const { value } = this.#puzzle;
      if (value === 'dealt') this.deal('');
      if (value === 'classic') return named?.opening ?? PegPosition.vacancy(board, 0, null);
      return named?.figures.get(value);
    });
    // Few end holes suit any one start, so a new start frees the end.
    this.#onChange(this.#start, ({ board }) => PegPosition.vacancy(board, Number(this.#start.value), null));
    this.#onChange(this.#end, (position) => {
      if (this.#kind(position) !== 'dealt') return position.endingOn(chosenHole(this.#end));
      this.deal('', chosenHole(this.#end));
      return undefined;
    });
    onSubmit('peg-setup', () => {
      const seed = readSeed('peg-seed');
      if (seed !== null) this.deal(seed);
    });
  }

  /** The name of the puzzle on the table. */
  get puzzleName() {
    const start = this.#session.game?.start;
    return start instanceof PegPosition ? kindName(this.#kind(start)) : '';
  }

  /**
   * Deals on the board that is on the table, or on the first board if that one has no name.
   * @param {string} seed
   * @param {number | null} [end]
   */
  deal(seed, end = null) {
    const start = this.#session.game?.start;
    const pegs = this.#pegs.value && this.#pegs.validity.valid ? String(this.#pegs.valueAsNumber) : '';
    this.#session.deal(async (signal) => {
      const [first] = await this.#catalog.load(signal);
      const { name, board } = (start instanceof PegPosition && this.#catalog.identify(start.board)) || first;
      const query = { board: name, seed, pegs, end: end === null ? '' : board.name(end, board.usualNotation) };
      const deal = await get('peg/deal', query, signal);
      const last = board.holes.findIndex((_, hole) => board.name(hole, deal.notation) === deal.end);
      return new Game(PegPosition.drawn(deal.position, board.lattice, last), { seed: deal.seed });
    });
  }

  /**
   * @param {PegPosition} start
   * @param {Notation} notation
   */
  render(start, notation) {
    const { board, pegs, end } = start;
    const named = this.#catalog.identify(board);
    const kind = this.#kind(start);
    const kinds = new Set(['classic', ...(named ? ['dealt', ...named.figures.keys()] : []), kind]);
    fillBoards(this.#board, this.#catalog, board);
    fillSelect(
      this.#puzzle,
      [...kinds].map((each) => [each, kindName(each)]),
      kind,
    );
    fillHoles(this.#start, board, notation, pegs.indexOf(false));
    fillHoles(this.#end, board, notation, end, t.peg.anywhere);
    this.#pegs.max = String(board.holes.length - 1);
    this.#pegs.placeholder = String(start.left);
    show('peg-start-field', kind === 'classic');
    show('peg-deal-fields', kind === 'dealt');
  }

  /**
   * `classic`, `dealt`, `own` or the name of a figure.
   * @param {PegPosition} start
   */
  #kind(start) {
    if (this.#session.game?.origin.seed) return 'dealt';
    if (start.left === start.board.holes.length - 1) return 'classic';
    const figures = this.#catalog.identify(start.board)?.figures ?? [];
    return [...figures].find(([, figure]) => figure.key === start.key)?.[0] ?? 'own';
  }

  /**
   * @param {HTMLSelectElement} select
   * @param {(start: PegPosition) => PegPosition | undefined} choose
   */
  #onChange(select, choose) {
    select.addEventListener('change', () => {
      const start = this.#session.game?.start;
      const chosen = start instanceof PegPosition && choose(start);
      if (chosen) this.#session.start(new Game(chosen));
    });
  }
}

/** @param {string} kind */
function kindName(kind) {
  return lookUp(t.puzzles, kind) ?? kind;
}
