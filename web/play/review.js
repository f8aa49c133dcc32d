// The review of a lost game: which move lost it, what would have won, and why.

import { post } from '../api.js';

/** @import { Coach } from './coach.js' */
/** @import { Game, Position } from './game.js' */

/**
 * Why a position is lost, as the API gives it.
 * @typedef {object} Explanation
 * @property {string} kind
 * @property {number | null} left
 * @property {number[][]} [tiles]
 * @property {string[]} [holes]
 * @property {string[]} [ends]
 * @property {Record<string, number>} [weights]
 */

/**
 * What there is to show at one position.
 * @typedef {object} Finding
 * @property {Position} lost The position that the explanation is about.
 * @property {Explanation} [explanation]
 * @property {{number: number, move: string}} [mistake] There is none if the game was lost from the start.
 * @property {{losing: string, winning?: string}} [choice] Only while the mistake is the next move.
 */

export class Review {
  /** A lost position that has been reviewed is here even if the search gave no explanation. @type {Map<string, Explanation | undefined>} */
  #explanations = new Map();
  /** For each position that a mistake was made in, a move that wins. @type {Map<string, string | undefined>} */
  #better = new Map();
  #coach;

  /** @param {Coach} coach */
  constructor(coach) {
    this.#coach = coach;
  }

  /** @param {Position} position */
  covers(position) {
    return this.#explanations.has(position.key);
  }

  /**
   * The index of the move that lost, once it has been reviewed, or -1.
   * @param {Game} game
   */
  mistakeIn({ positions, moves }) {
    return moves.findIndex((_, index) => this.#better.has(positions[index].key) && this.covers(positions[index + 1]));
  }

  /**
   * There is a finding just before and just after the mistake, and at a start that is lost.
   * @param {Game} game
   * @returns {Finding | undefined}
   */
  finding(game) {
    const { cursor, positions, moves } = game;
    const index = this.mistakeIn(game);
    const lost = positions[index + 1];
    if (!this.covers(lost) || (cursor !== index && cursor !== index + 1)) return undefined;
    return {
      lost,
      explanation: this.#explanations.get(lost.key),
      mistake: index < 0 ? undefined : { number: index + 1, move: moves[index] },
      choice: cursor === index ? { losing: moves[index], winning: this.#better.get(positions[index].key) } : undefined,
    };
  }

  /**
   * Reviews the moves played. Gives the index of the last position known to be winnable, or -1, and whether the next
   * is proved lost.
   * @param {Game} game
   * @param {number} effort
   * @param {AbortSignal} signal
   */
  async judge(game, effort, signal) {
    const { played } = game;
    const positions = game.positions.slice(0, played.length + 1);
    const known = this.#bounds(positions);
    const done = known.proved && this.#explanations.get(positions[known.lost].key);
    if (known.winnable === played.length || (done && this.mistakeIn(game) === known.winnable)) return known;

    // What is settled already would only use up the budget.
    const from = Math.max(known.winnable, 0);
    const start = positions[from];
    const moves = played.slice(from, known.lost < 0 ? undefined : known.lost).map((move) => start.writeMove(move));
    const answer = await post(`${start.game}/review`, { ...start.request, moves }, signal, effort);
    [answer, ...answer.steps].forEach(({ status }, step) => this.#coach.learnStatus(positions[from + step], status));

    const found = this.#bounds(positions);
    if (!found.proved) return found;
    this.#explanations.set(positions[found.lost].key, (answer.mistake ?? answer).explanation);
    if (found.winnable >= 0) {
      const before = positions[found.winnable];
      const [better] = answer.mistake?.better ?? [];
      this.#better.set(before.key, better ? before.readMove(better) : this.#coach.verdict(before)?.line?.[0]);
    }
    return found;
  }

  /** @param {Position[]} positions */
  #bounds(positions) {
    const statuses = positions.map((position) => this.#coach.verdict(position)?.status);
    const lost = statuses.indexOf('unsolvable');
    const winnable = statuses.slice(0, lost < 0 ? undefined : lost).lastIndexOf('solvable');
    return { winnable, lost, proved: lost === winnable + 1 };
  }
}
