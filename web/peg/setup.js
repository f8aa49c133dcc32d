// The card that starts a peg game. It describes the game on the table, and a choice that needs no dealer acts at once.
// Once the player starts to ask for a deal, the card is theirs: nothing changes it or the table until they press Deal.

import { ApiError } from '../api.js';
import { Game, sameProblem } from '../play/game.js';
import { byId, fillSelect, find, show } from '../ui/dom.js';
import { onDeal, readPegCount, readSeed } from '../ui/fields.js';
import { lookUp, t } from '../words/language.js';
import { chosenHole, fillBoards, fillDiagonals, fillHoles } from './fields.js';
import { BY_SEED, dealPuzzle } from './order.js';
import { PegPosition } from './position.js';

/** @import { Session } from '../play/session.js' */
/** @import { Notation, PegBoard } from './board.js' */
/** @import { Catalog } from './catalog.js' */
/** @import { Order } from './order.js' */

/** @typedef {Pick<Order, 'board' | 'end'>} Place */

/** The API's limit on a deal with a difficulty or one solution. */
const MAX_GRADED_PEGS = 16;

export class PegSetup {
  #board = find('peg-board', HTMLSelectElement);
  #puzzle = find('peg-puzzle', HTMLSelectElement);
  #start = find('peg-start', HTMLSelectElement);
  #end = find('peg-end', HTMLSelectElement);
  #diagonals = find('peg-diagonals', HTMLInputElement);
  #difficulty = find('peg-difficulty', HTMLSelectElement);
  #unique = find('peg-unique', HTMLInputElement);
  #symmetric = find('peg-symmetric', HTMLInputElement);
  #pegs = find('peg-count', HTMLInputElement);
  #seed = find('peg-seed', HTMLInputElement);
  /** The board and end hole of a deal that is being asked for. Each change makes a new object. @type {Place | null} */
  #wanted = null;
  /** The game that the fields were last filled in for. */
  #gameId = '';
  /** The deal that the table's puzzle came from, even if its jumps were changed since. @type {Game['deal'] | null} */
  #dealt = null;
  #bySeed = false;
  /** Whether the number of pegs was copied from the table, and not typed. */
  #pegsCopied = false;
  #session;
  #catalog;

  /**
   * @param {Session} session
   * @param {Catalog} catalog
   */
  constructor(session, catalog) {
    this.#session = session;
    this.#catalog = catalog;
    this.#on(this.#board, 'change', (place) => this.#chooseBoard(place));
    this.#on(this.#puzzle, 'change', (place, start, game) => this.#choosePuzzle(place, start, game));
    this.#on(this.#start, 'change', ({ board }, { end }) =>
      this.#begin(PegPosition.vacancy(board, Number(this.#start.value), end)),
    );
    this.#on(this.#end, 'change', (place, start, { deal }) => {
      if (this.#wanted) this.#want({ ...place, end: this.#end.value });
      else {
        this.#bySeed = this.#end.value === BY_SEED;
        session.changeGoal(this.#bySeed ? deal.start : start.endingOn(chosenHole(this.#end)));
      }
    });
    this.#on(this.#diagonals, 'change', (place, start) => {
      const { checked } = this.#diagonals;
      if (this.#wanted) this.#want({ ...place, board: place.board.withDiagonals(checked) });
      else this.#changeJumps(start.withDiagonals(checked));
    });
    for (const field of [this.#difficulty, this.#unique, this.#symmetric]) {
      this.#on(field, 'change', (place) => {
        this.#dropCopiedPegs();
        this.#want(place);
      });
    }
    this.#pegs.addEventListener('input', () => (this.#pegsCopied = false));
    for (const field of [this.#pegs, this.#seed]) this.#on(field, 'input', (place) => this.#want(place));
    onDeal('peg-setup', 'peg-deal', () => this.#deal());
  }

  /** @param {Game} game */
  nameOf(game) {
    return game.origin.symmetric ? t.peg.symmetric : kindName(this.#catalog.kindOf(game));
  }

  /** Deals what the card shows, but not the puzzle on the table over again. */
  dealAnother() {
    const place = this.#place;
    if (!place) return;
    if (this.#seed.value.trim() === this.#dealt?.origin.seed) this.#seed.value = '';
    this.#askForDeal(place);
    this.#deal();
  }

  /** Drops what was being asked for, so that the card describes the table again. */
  reset() {
    this.#gameId = '';
  }

  /** @param {(board: PegBoard) => Notation} notationFor */
  render(notationFor) {
    const { game } = this.#session;
    if (game && game.id !== this.#gameId) this.#fillIn(game);
    const place = this.#place;
    if (!place || !(game?.start instanceof PegPosition)) return;
    const { board, end } = place;
    const notation = notationFor(board);
    const named = this.#catalog.identify(board);
    const onTable = this.#catalog.kindOf(game);
    const kind = this.#isDealing ? 'dealt' : onTable;
    const stays = board.shape === game.start.board.shape ? [onTable] : [];
    const kinds = new Set(['classic', ...(named ? ['dealt', ...named.figures.keys()] : []), ...stays, kind]);
    fillBoards(this.#board, this.#catalog, board);
    fillSelect(
      this.#puzzle,
      [...kinds].map((each) => [each, kindName(each)]),
      kind,
    );
    fillHoles(this.#start, board, notation, game.start.pegs.indexOf(false));
    const choices = [...(kind === 'dealt' ? [[BY_SEED, t.peg.bySeed]] : []), ['', t.peg.anywhere]];
    fillHoles(this.#end, board, notation, end, choices);
    fillDiagonals('peg-diagonals', board);
    const isGraded = this.#difficulty.value !== '' || this.#unique.checked;
    this.#pegs.max = String(Math.min(board.holes.length - 1, isGraded ? MAX_GRADED_PEGS : Infinity));
    this.#pegs.placeholder = isGraded || this.#symmetric.checked ? '' : String(board.holes.length >> 1);
    show('peg-start-field', kind === 'classic');
    show('peg-deal-fields', kind === 'dealt');
    byId('peg-undealt').classList.toggle('idle', !this.#wanted && onTable === 'dealt');
  }

  get #isDealing() {
    return Boolean(this.#wanted ?? this.#dealt);
  }

  /** The board and the end hole that the card shows. @returns {Place | undefined} */
  get #place() {
    const { game } = this.#session;
    if (this.#wanted || !(game?.start instanceof PegPosition)) return this.#wanted ?? undefined;
    const { board, end } = game.start;
    const bySeed = this.#bySeed && end !== null && this.#dealt && sameProblem(game.start, game.deal.start);
    return { board, end: bySeed ? BY_SEED : String(end ?? '') };
  }

  /**
   * A game that was not dealt leaves the fields of a deal as they are, for the next one.
   * @param {Game} game
   */
  #fillIn({ id, deal }) {
    const { start, origin } = deal;
    this.#gameId = id;
    this.#wanted = null;
    this.#dealt = origin.seed ? deal : null;
    if (!origin.seed) return;
    this.#bySeed = !origin.endGiven;
    this.#difficulty.value = origin.difficulty ?? '';
    this.#unique.checked = Boolean(origin.unique);
    this.#symmetric.checked = Boolean(origin.symmetric);
    this.#pegs.value = String(start.left);
    this.#pegsCopied = true;
    if (this.#seed.value.trim() !== origin.seed) this.#seed.value = '';
  }

  /** @param {Place} place */
  #chooseBoard(place) {
    const named = this.#catalog.named(this.#board.value);
    if (!named) return;
    const { diagonal } = place.board;
    if (!this.#isDealing) {
      this.#begin(named.opening.withDiagonals(diagonal));
      return;
    }
    this.#dropCopiedPegs();
    this.#want({ board: named.board.withDiagonals(diagonal), end: place.end && BY_SEED });
  }

  /**
   * @param {Place} place
   * @param {PegPosition} start
   * @param {Game} game
   */
  #choosePuzzle(place, start, game) {
    const { value } = this.#puzzle;
    const { board } = place;
    const named = this.#catalog.identify(board);
    if (value === 'dealt') {
      this.#askForDeal(place);
    } else if (value === this.#catalog.kindOf(game) && board.key === start.board.key) {
      this.reset();
      this.#session.pause();
      this.#session.dropRefusal();
    } else {
      const classic = named?.opening ?? PegPosition.vacancy(board, 0, null);
      const position = value === 'classic' ? classic : (named?.figures.get(value) ?? start);
      this.#begin(position.withDiagonals(board.diagonal));
    }
  }

  /** @param {Place} place */
  #askForDeal(place) {
    if (!this.#isDealing) this.#dropCopiedPegs();
    this.#want(this.#isDealing ? place : { ...place, end: place.end || BY_SEED });
  }

  /** @param {Place} place */
  #want(place) {
    this.#wanted = { ...place };
    this.#session.dropRefusal();
  }

  /** The table's number of pegs seldom suits another grade or board, so the seed picks one. */
  #dropCopiedPegs() {
    if (this.#pegsCopied) this.#pegs.value = '';
  }

  #deal() {
    const [place, wanted] = [this.#place, this.#wanted];
    const [seed, pegs] = [readSeed('peg-seed'), readPegCount('peg-count')];
    if (!place || seed === null || pegs === null) return;
    const [unique, symmetric] = [this.#unique.checked, this.#symmetric.checked];
    const order = { ...place, seed, pegs, difficulty: this.#difficulty.value, unique, symmetric };
    this.#session.deal(async (signal) => {
      const game = await dealPuzzle(order, this.#catalog, signal).catch((error) => {
        // That grade cannot be had, so it must not stand over the puzzle that stays on the table.
        if (error instanceof ApiError && error.code === 'no_deal_of_difficulty' && this.#wanted === wanted) {
          this.#difficulty.value = this.#dealt?.origin.difficulty ?? '';
        }
        throw error;
      });
      signal.throwIfAborted();
      // The fields stay as the player has them, and they may have gone on to the next deal meanwhile.
      if (this.#wanted === wanted) this.#wanted = null;
      this.#gameId = game.id;
      this.#dealt = game.deal;
      this.#bySeed = !game.origin.endGiven;
      return game;
    });
  }

  /**
   * The same pegs under another rule are a new game, which no seed deals. Changing back gives the seed back.
   * @param {PegPosition} start
   */
  #changeJumps(start) {
    const dealt = this.#dealt;
    this.#session.start(new Game(start, dealt && sameProblem(start, dealt.start) ? dealt.origin : {}));
    // The fields of the deal stay open, since the switch may be the first choice for the next one.
    this.#dealt = dealt;
    this.#session.refresh();
  }

  /** @param {PegPosition} position */
  #begin(position) {
    this.reset();
    this.#session.start(new Game(position));
  }

  /**
   * @param {HTMLElement} field
   * @param {string} type
   * @param {(place: Place, start: PegPosition, game: Game) => void} action
   */
  #on(field, type, action) {
    field.addEventListener(type, () => {
      const [{ game }, place] = [this.#session, this.#place];
      if (place && game?.start instanceof PegPosition) action(place, game.start, game);
    });
  }
}

/** @param {string} kind */
function kindName(kind) {
  return lookUp(t.puzzles, kind) ?? kind;
}
