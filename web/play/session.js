// One game at the table: its history, the help on show, and the one request that may be in flight. No DOM here.

import { ApiError } from '../api.js';
import { Coach, EFFORT } from './coach.js';
import { sameProblem } from './game.js';
import { Playback } from './playback.js';

/** @import { SavedGames } from '../saved/games.js' */
/** @import { Words } from '../words/en.js' */
/** @import { Game, Position, Solution } from './game.js' */

/**
 * @typedef {'deal' | 'extra' | 'light' | 'marks' | 'help'} Task
 * @typedef {keyof Words['notices']} Notice
 * @typedef {{kind: keyof Words['offers'], accept: () => void}} Offer A way back from what has just happened.
 */

export class Session {
  /** @type {Game | null} */
  game = null;
  coach = new Coach();
  playback = new Playback(this, () => this.#onChange());
  /** The tile or peg in the player's hand. @type {string | null} */
  selected = null;
  /** Whether safe and losing moves are marked. */
  marking = false;
  /** Whether the player has taken any help since this game was opened. */
  helped = false;
  /** What the player has asked about this position. @type {'hint' | 'verdict' | null} */
  asked = null;
  /** @type {Notice | null} */
  notice = null;
  /** @type {Offer | undefined} */
  offer;
  /** @type {Task | null} */
  task = null;
  /** @type {{error: ApiError, task: Task, retry: () => void} | null} */
  trouble = null;
  /** A request that the game's screen has yet to make. @type {() => ((signal: AbortSignal) => Promise<unknown>) | undefined} */
  missing = () => undefined;
  /** Called whenever the game may have been won, or help taken in it. */
  onProgress = () => {};

  #request = new AbortController();
  #saved;
  #onChange;
  #lightIsOn;

  /**
   * @param {SavedGames} saved
   * @param {() => void} onChange
   * @param {() => boolean} lightIsOn
   */
  constructor(saved, onChange, lightIsOn) {
    this.#saved = saved;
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
    if (this.game?.solution) return this.game.next;
    return this.asked === 'hint' ? this.verdict?.line?.[0] : undefined;
  }

  get options() {
    return this.marking && this.game ? this.coach.options(this.game.position) : undefined;
  }

  /**
   * Puts a game on the table, as it is stored now if it is stored. The one that was there stays among the saved.
   * @param {Game} game
   * @param {Offer} [offer]
   */
  open(game, offer) {
    const current = this.#saved.game(game.id) ?? game;
    this.#take(current);
    this.#saved.save(current);
    this.#moved(offer);
  }

  /**
   * Opens a game that the player has picked, which makes it theirs to go on with.
   * @param {Game} game
   */
  choose(game) {
    const current = this.#saved.game(game.id) ?? game;
    if (current.stage === 'seen') current.stage = 'started';
    this.open(current);
  }

  /**
   * Opens a new game, unless just the same one is waiting among the recent ones.
   * @param {Game} game
   */
  start(game) {
    const twin = this.#saved.twinOf(game, this.#saved.recent(game.start.game));
    if (twin && game.stage === 'played') twin.stage = 'played';
    this.choose(twin ?? game);
  }

  /**
   * @param {(signal: AbortSignal) => Promise<Game>} fetchGame
   * @param {Offer} [offer]
   */
  deal(fetchGame, offer) {
    this.playback.stop();
    this.#run('deal', fetchGame, (game) => this.open(game, offer));
  }

  /**
   * Asks for something that changes nothing in the game.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer) => void} use
   */
  fetch(ask, use) {
    this.playback.stop();
    this.#run('help', ask, use);
  }

  /** Takes in what another tab has done to this game. */
  catchUp() {
    const { game } = this;
    const stored = game && this.#saved.game(game.id);
    if (stored && stored !== game) {
      // If both tabs wrote at once, one record has replaced the other.
      if (stored.keep(game.moves)) this.#saved.save(stored);
      this.#take(stored);
      if (!sameProblem(stored.position, game.position) && this.task !== 'deal') this.#moved();
    }
    this.refresh();
  }

  /** @param {Offer} offer */
  propose(offer) {
    this.#moved(offer);
  }

  /** @param {string} move */
  play(move) {
    if (!this.game?.position.moves.includes(move)) return;
    this.#change((game) => {
      game.play(move);
      game.stage = 'played';
      if (!game.solution) game.claimWin();
    });
  }

  /** @param {number} cursor How many moves are to stand played. */
  goTo(cursor) {
    if (!this.game || cursor === this.game.cursor || cursor < 0 || cursor > this.game.path.length) return;
    this.#change((game) => {
      if (game.solution) game.stage = 'played';
      game.goTo(cursor);
    });
  }

  /** @param {string[]} line One of the game's earlier tries. */
  returnTo(line) {
    this.#change((game) => game.returnTo(line));
  }

  /** @param {Position} start The game's first position, with another goal. */
  changeGoal(start) {
    this.coach = new Coach();
    this.#change((game) => game.changeGoal(start));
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
    this.playback.stop();
    this.selected = piece;
    this.notice = notice;
    this.offer = undefined;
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
      ({ line }) => line && this.#show(line, 'win'),
    );
  }

  askBestFinish() {
    this.#help(
      (game, signal) => this.coach.bestFinish(game.position, signal),
      ({ line, optimal }) => {
        if (line.length > 0) this.#show(line, optimal ? 'best' : 'bestFound');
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
    this.offer = undefined;
    this.reconsider();
  }

  closeSolution() {
    this.#change((game) => game.closeSolution());
  }

  /** Stops all that runs by itself, as the player turns to something else. */
  pause() {
    this.playback.stop();
    this.#abort();
  }

  /** Drops what the page asked by itself, after a change in what the player wants to see. */
  reconsider() {
    if (this.task === 'light' || this.task === 'marks') this.#abort();
    if (this.trouble?.task === 'light' || this.trouble?.task === 'marks') this.trouble = null;
    this.refresh();
  }

  /** A deal that failed no longer matters once the player asks for another. */
  dropRefusal() {
    if (this.trouble?.task === 'deal') this.trouble = null;
    this.refresh();
  }

  /** Asks for whatever should be on show and is not known yet. */
  refresh() {
    const { game, coach } = this;
    if (game) coach.infer(game);
    this.onProgress();
    if (game && !this.task && !this.trouble) {
      const { position } = game;
      const missing = this.missing();
      if (missing) {
        this.#run('extra', missing);
      } else if (this.marking && !this.options) {
        this.#run('marks', (signal) => coach.analyse(position, EFFORT.asked, signal));
      } else if (this.#lightIsOn() && !this.verdict) {
        this.#run('light', (signal) => coach.solve(position, EFFORT.glance, signal));
      }
    }
    this.#onChange();
  }

  /**
   * @param {string[]} line
   * @param {Solution['kind']} kind
   */
  #show(line, kind) {
    if (!this.game) return;
    this.game.showSolution(line, kind);
    this.#saved.save(this.game);
  }

  /** @param {Game} game */
  #take(game) {
    const before = this.game;
    this.game = game;
    if (before?.id !== game.id) this.marking = this.helped = false;
    if (!before || !sameProblem(before.start, game.start)) this.coach = new Coach();
  }

  /** @param {(game: Game) => void} change */
  #change(change) {
    if (!this.game) return;
    change(this.game);
    this.#saved.save(this.game);
    this.#moved();
  }

  /** @param {Offer} [offer] */
  #moved(offer) {
    this.pause();
    this.selected = this.asked = this.notice = this.trouble = null;
    this.offer = offer;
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
    this.playback.stop();
    this.selected = this.notice = null;
    this.offer = undefined;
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
