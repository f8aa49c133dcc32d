// Help for a position that was entered, and so has no moves to review: whether it has a slip, and what to take back.

import { post } from '../api.js';
import { EFFORT } from '../play/coach.js';
import { Game, sameProblem } from '../play/game.js';
import { t } from '../words/language.js';
import { PegPosition } from './position.js';

/** @import { Session } from '../play/session.js' */
/** @import { Advice } from '../ui/advice.js' */
/** @import { Catalog } from './catalog.js' */

/** @typedef {{start: PegPosition, line: string[], optimal: boolean}} Way A winnable position, and the jumps that lead on from it to the lost one. */

export class Rescue {
  /** For each position checked, whether no usual start can lead to it. @type {Map<string, boolean>} */
  #slips = new Map();
  /** @type {Map<string, Way | 'none' | 'notFound'>} */
  #ways = new Map();
  /** The way that the player last chose to follow. @type {Way | undefined} */
  #followed;
  #session;
  #catalog;
  #edit;

  /**
   * @param {Session} session
   * @param {Catalog} catalog
   * @param {() => void} edit Opens the editor.
   */
  constructor(session, catalog, edit) {
    this.#session = session;
    this.#catalog = catalog;
    this.#edit = edit;
  }

  /** The request that the advice is waiting for. @returns {((signal: AbortSignal) => Promise<void>) | undefined} */
  get missing() {
    const position = this.#entered;
    if (!position) return undefined;
    if (!this.#slips.has(position.problem)) return (signal) => this.#check(position, signal);
    return this.#isLost && !this.#ways.has(position.problem) ? (signal) => this.#find(position, signal) : undefined;
  }

  /** The jump to make backwards on the board. */
  get backJump() {
    const [way, last] = [this.#underWay, this.#session.game?.played.at(-1)];
    if (!way || !last) return undefined;
    const { board } = way.start;
    return board.move(board.jump(last).to, board.jump(last).from);
  }

  /**
   * A warning, if the position cannot have come from a usual start.
   * @param {(hole: number) => string} name
   */
  slip(name) {
    const position = this.#entered;
    if (!position || !this.#slips.get(position.problem)) return undefined;
    return t.rescue.slip(this.#catalog.usualStarts(position.board).map(name));
  }

  /**
   * @param {(hole: number) => string} name
   * @returns {Advice | undefined}
   */
  advice(name) {
    if (this.#underWay) return this.#guide(this.#underWay, name);
    const position = this.#entered;
    if (!position || !this.#isLost) return undefined;
    const [way, slip] = [this.#ways.get(position.problem), this.slip(name)];
    if (typeof way === 'object') {
      const detail = [slip, t.rescue.offer(way.line.length)].filter(Boolean).join(' ');
      return { detail, step: { label: t.rescue.action, take: () => this.#follow(way) } };
    }
    return slip
      ? { detail: slip, step: { label: t.rescue.check, take: this.#edit } }
      : { detail: way && t.rescue[way] };
  }

  get #isLost() {
    return this.#session.verdict?.status === 'unsolvable';
  }

  /** The position on the table, if it is the start of a game of the player's own making, and is shown as judged. */
  get #entered() {
    const { game, verdict } = this.#session;
    if (!game || !verdict || game.cursor > 0 || game.solution || this.#catalog.kindOf(game) !== 'own') return undefined;
    // Someone who has played on from a winnable position has no more use for a warning.
    const matters = this.#isLost || game.moves.length === 0;
    return matters && game.start instanceof PegPosition ? game.start : undefined;
  }

  /** The way that is being followed, until the player makes a move of their own. */
  get #underWay() {
    const [{ game }, way] = [this.#session, this.#followed];
    if (!game || !way || game.solution) return undefined;
    const isOnIt = game.cursor <= way.line.length && way.line.every((move, index) => game.moves[index] === move);
    return sameProblem(game.start, way.start) && isOnIt ? way : undefined;
  }

  /**
   * The way becomes a game of its own that stands at the entered position, so Undo takes its jumps back.
   * @param {Way} way
   */
  #follow(way) {
    const game = new Game(way.start);
    game.returnTo(way.line);
    game.stage = 'played';
    this.#followed = way;
    this.#session.start(game);
  }

  /**
   * @param {Way} way
   * @param {(hole: number) => string} name
   * @returns {Advice}
   */
  #guide({ start, line, optimal }, name) {
    const cursor = this.#session.game?.cursor;
    if (!cursor) return { text: t.rescue.done };
    const { from, over, to } = start.board.jump(line[cursor - 1]);
    return {
      text: `${t.progress(line.length - cursor + 1, line.length)}: ${t.rescue.step(name(to), name(from), name(over))}`,
      detail: optimal ? t.rescue.fewest : t.rescue.perhapsFewer,
      step: { label: t.rescue.takeBack, take: () => this.#session.step(-1) },
    };
  }

  /**
   * A position can come from a start exactly when, with pegs and holes swapped, it can be won on the start's hole.
   * @param {PegPosition} position
   * @param {AbortSignal} signal
   */
  async #check({ board, pegs, problem }, signal) {
    const swapped = pegs.map((filled) => !filled);
    const starts = this.#catalog.usualStarts(board);
    let ruledOut = starts.length > 0;
    // No start leads to a full board, and the server would refuse the empty one.
    for (const start of swapped.includes(true) ? starts : []) {
      const { request } = new PegPosition(board, swapped, start);
      ruledOut &&= (await post('peg/solve', request, signal, EFFORT.glance)).status === 'unsolvable';
    }
    this.#slips.set(problem, ruledOut);
  }

  /**
   * @param {PegPosition} position
   * @param {AbortSignal} signal
   */
  async #find({ board, end, problem, request, readMove }, signal) {
    const { rescue, limit } = await post('peg/solve', { ...request, rescue: true }, signal, EFFORT.asked);
    const way = rescue && {
      start: PegPosition.drawn(rescue.position, board.lattice, end),
      line: rescue.take_back.map(readMove).toReversed(),
      optimal: rescue.optimal,
    };
    this.#ways.set(problem, way ?? (limit ? 'notFound' : 'none'));
  }
}
