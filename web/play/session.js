// One game at the table: its history, the help on show, and the one request that may be in flight. No DOM here.

import { ApiError } from '../api.js';
import { Coach, EFFORT } from './coach.js';

/** @import { Game } from './game.js' */
/** @import { Words } from '../words/en.js' */

/**
 * @typedef {'deal' | 'setup' | 'light' | 'marks' | 'help'} Task
 * @typedef {keyof Words['notices']} Notice
 * @typedef {{from: number, line: string[], kind: 'win' | 'best' | 'bestFound'}} Solution
 */

const PLAYBACK_MS = 750;

export class Session {
  /** @type {Game | null} */
  game = null;
  coach = new Coach();
  /** The tile or peg in the player's hand. @type {string | null} */
  selected = null;
  /** Whether safe and losing moves are marked. */
  marking = false;
  /** Whether the player has taken any help in this game. */
  helped = false;
  /** A line on show. Its moves are the game's own, so undo and redo step through it. @type {Solution | null} */
  solution = null;
  /** What the player has asked about this position. @type {'hint' | 'verdict' | null} */
  asked = null;
  /** @type {Notice | null} */
  notice = null;
  /** @type {Task | null} */
  task = null;
  /** @type {{error: ApiError, task: Task, retry: () => void} | null} */
  trouble = null;
  /** A request that the game's screen has yet to make. @type {() => ((signal: AbortSignal) => Promise<unknown>) | undefined} */
  missing = () => undefined;

  #request = new AbortController();
  #playback = 0;
  #onChange;
  #lightIsOn;

  /**
   * @param {() => void} onChange
   * @param {() => boolean} lightIsOn
   */
  constructor(onChange, lightIsOn) {
    this.#onChange = onChange;
    this.#lightIsOn = lightIsOn;
  }

  /** The verdict, if the player wants to see it. */
  get verdict() {
    const wanted = this.#lightIsOn() || this.asked || this.marking;
    if (!this.game || !(wanted || this.game.position.moves.length === 0)) return undefined;
    return this.coach.verdict(this.game.position);
  }

  /** The move to point out on the board. */
  get hint() {
    if (this.solution) return this.game?.next;
    return this.asked === 'hint' ? this.verdict?.line?.[0] : undefined;
  }

  get options() {
    return this.marking && this.game ? this.coach.options(this.game.position) : undefined;
  }

  get playing() {
    return this.#playback !== 0;
  }

  /** @param {Game} game */
  start(game) {
    this.game = game;
    this.coach = new Coach();
    this.marking = this.helped = false;
    this.solution = null;
    this.#moved();
  }

  /** @param {(signal: AbortSignal) => Promise<Game>} fetchGame */
  deal(fetchGame) {
    this.#stopPlayback();
    this.#run('deal', fetchGame, (game) => this.start(game));
  }

  /** @param {string} move */
  play(move) {
    if (!this.game?.position.moves.includes(move)) return;
    if (move !== this.game.next) this.solution = null;
    this.game.play(move);
    this.#moved();
  }

  /** @param {number} cursor How many moves are to stand played. */
  goTo(cursor) {
    if (!this.game || cursor === this.game.cursor || cursor < 0 || cursor > this.game.moves.length) return;
    this.game.cursor = cursor;
    if (this.solution && cursor < this.solution.from) this.solution = null;
    this.#moved();
  }

  /** @param {number} by */
  step(by) {
    if (this.game) this.goTo(this.game.cursor + by);
  }

  /**
   * @param {string | null} piece
   * @param {Notice | null} [notice]
   */
  select(piece, notice = null) {
    this.#stopPlayback();
    this.selected = piece;
    this.notice = notice;
    this.#onChange();
  }

  askHint() {
    this.#help(
      (game, signal) => this.coach.solve(game.position, EFFORT.asked, signal),
      () => (this.asked = 'hint'),
    );
  }

  askSolution() {
    this.#help(
      (game, signal) => this.coach.solve(game.position, EFFORT.asked, signal),
      ({ line }, game) => line && this.#show(game, line, 'win'),
    );
  }

  askBestFinish() {
    this.#help(
      (game, signal) => this.coach.bestFinish(game.position, signal),
      ({ line, optimal }, game) => {
        if (line.length > 0) this.#show(game, line, optimal ? 'best' : 'bestFound');
        else this.notice = 'noBestFinish';
      },
    );
  }

  searchLonger() {
    this.#help(
      async ({ position }, signal) => {
        if (this.marking) await this.coach.analyse(position, EFFORT.long, signal);
        else await this.coach.solve(position, EFFORT.long, signal);
      },
      () => {},
    );
  }

  backToWinnable() {
    this.#help(
      (game, signal) => this.coach.lastWinnable(game.positions.slice(0, game.cursor + 1), signal),
      (index, game) => {
        if (index === game.cursor) {
          this.notice = 'stillWinnable';
          return;
        }
        const proved = this.coach.verdict(game.positions[index + 1])?.status === 'unsolvable';
        if (index < 0) {
          this.notice = proved ? 'neverWinnable' : 'noneFound';
        } else {
          this.goTo(index);
          this.notice = proved ? 'wentBack' : 'wentBackUnsure';
        }
      },
    );
  }

  toggleMarks() {
    this.marking = !this.marking;
    this.helped = true;
    this.reconsider();
  }

  closeSolution() {
    this.#stopPlayback();
    // The part that was not played is no longer the player's to redo.
    this.game?.plan([]);
    this.solution = null;
    this.refresh();
  }

  togglePlayback() {
    if (this.playing) {
      this.#stopPlayback();
      this.#onChange();
    } else if (this.solution) {
      if (this.game?.next) this.#playOn();
      else this.#playOn(this.solution.from);
    }
  }

  /** Stops all that runs by itself, as the player turns to something else. */
  pause() {
    this.#stopPlayback();
    this.#abort();
  }

  /** Drops what the page asked by itself, after a change in what the player wants to see. */
  reconsider() {
    if (this.task === 'light' || this.task === 'marks') this.#abort();
    this.refresh();
  }

  /** Asks for whatever should be on show and is not known yet. */
  refresh() {
    const { game, coach } = this;
    if (game) coach.infer(game);
    if (game && !this.task && !this.trouble) {
      const { position } = game;
      const missing = this.missing();
      if (missing) {
        this.#run('setup', missing);
      } else if (this.marking && !this.options) {
        this.#run('marks', (signal) => coach.analyse(position, EFFORT.asked, signal));
      } else if (this.#lightIsOn() && !this.verdict) {
        this.#run('light', (signal) => coach.solve(position, EFFORT.glance, signal));
      }
    }
    this.#onChange();
  }

  /** @param {number} [cursor] */
  #playOn(cursor) {
    if (cursor === undefined) this.step(1);
    else this.goTo(cursor);
    if (this.game?.next) this.#playback = setTimeout(() => this.#playOn(), PLAYBACK_MS);
    this.#onChange();
  }

  #stopPlayback() {
    clearTimeout(this.#playback);
    this.#playback = 0;
  }

  /**
   * @param {Game} game
   * @param {string[]} line
   * @param {Solution['kind']} kind
   */
  #show(game, line, kind) {
    game.plan(line);
    this.solution = { from: game.cursor, line, kind };
  }

  #moved() {
    this.pause();
    this.selected = this.asked = this.notice = this.trouble = null;
    this.refresh();
  }

  #abort() {
    this.#request.abort();
    this.task = null;
  }

  /**
   * @template Answer
   * @param {(game: Game, signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer, game: Game) => unknown} use
   */
  #help(ask, use) {
    const { game } = this;
    if (!game || game.position.won) return;
    this.#stopPlayback();
    this.selected = this.notice = null;
    this.#run(
      'help',
      (signal) => ask(game, signal),
      (answer) => {
        this.helped = true;
        this.asked ??= 'verdict';
        use(answer, game);
      },
    );
  }

  /**
   * Every answer passes through here. A newer request or position aborts the one before, whose answer is then dropped.
   * @template Answer
   * @param {Task} task
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer) => void} [use]
   */
  async #run(task, ask, use) {
    this.#abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.task = task;
    this.trouble = null;
    this.#onChange();
    try {
      const answer = await ask(signal);
      if (signal.aborted) return;
      this.task = null;
      use?.(answer);
    } catch (cause) {
      if (signal.aborted) return;
      if (!(cause instanceof ApiError)) reportError(cause);
      const error = cause instanceof ApiError ? cause : new ApiError('internal');
      this.task = null;
      this.trouble = { error, task, retry: () => this.#run(task, ask, use) };
    }
    this.refresh();
  }
}
