// One game at the table: its history, the help on show, and the one request that may be in flight. No DOM here.

import { Coach, EFFORT } from './coach.js';
import { Errand } from './errand.js';
import { sameProblem } from './game.js';
import { Playback } from './playback.js';

/** @import { SavedGames } from '../saved/games.js' */
/** @import { Words } from '../words/en.js' */
/** @import { Game, Position, Solution } from './game.js' */

/**
 * @typedef {((signal: AbortSignal) => Promise<unknown>) | undefined} Ask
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
  /** A request that the game's screen has yet to make. @type {() => Ask} */
  missing = () => undefined;
  /** One that can wait until all else is known. @type {() => Ask} */
  spare = () => undefined;
  /** The win to hint at, where one is better than another. @type {(game: Game, signal: AbortSignal) => Promise<string[] | undefined>} */
  bestLine = async () => undefined;
  /** Called whenever the game may have been won, or help taken in it. */
  onProgress = () => {};

  #errand = new Errand(
    () => this.#onChange(),
    () => this.refresh(),
  );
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

  get task() {
    return this.#errand.task;
  }

  get trouble() {
    return this.#errand.trouble;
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

  /** What a review has to show here. A hint or a solution takes its place. */
  get finding() {
    const finding = this.game && !this.game.solution && !this.hint ? this.coach.review.finding(this.game) : undefined;
    return finding?.mistake || this.verdict ? finding : undefined;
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
    this.#errand.run('deal', fetchGame, (game) => this.open(game, offer));
  }

  /**
   * Asks for something that changes nothing in the game.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer) => void} use
   */
  fetch(ask, use) {
    this.playback.stop();
    this.#errand.run('help', ask, use);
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
      (game, signal) => this.#findWin(game, signal),
      () => (this.asked = 'hint'),
    );
  }

  askSolution() {
    this.#help(
      (game, signal) => this.#findWin(game, signal),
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

  /** Goes back to the move that lost. Once no move is left the game is over, and that is not help. */
  review() {
    this.#help(
      (game, signal) => this.coach.review.judge(game, EFFORT.asked, signal),
      ({ winnable, proved }, game) => {
        if (winnable === game.cursor) {
          this.notice = 'stillWinnable';
        } else if (winnable < 0 && !proved) {
          this.notice = 'noneFound';
        } else {
          this.goTo(Math.max(winnable, 0));
          this.asked = 'verdict';
          if (winnable < 0) this.notice = 'neverWinnable';
          else if (!proved) this.notice = 'wentBackUnsure';
        }
      },
      this.game?.position.moves.length !== 0,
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
    this.#errand.abort();
  }

  /** Drops what the page asked by itself, after a change in what the player wants to see. */
  reconsider() {
    if (this.task === 'light' || this.task === 'marks' || this.task === 'spare') this.#errand.abort();
    if (this.trouble?.task === 'light' || this.trouble?.task === 'marks') this.#errand.trouble = null;
    this.refresh();
  }

  /** A deal that failed no longer matters once the player asks for another. */
  dropRefusal() {
    if (this.trouble?.task === 'deal') this.#errand.trouble = null;
    this.refresh();
  }

  /** Asks for whatever should be on show and is not known yet. */
  refresh() {
    const { game, coach } = this;
    if (game) coach.infer(game);
    this.onProgress();
    if (game && !this.task && !this.trouble) {
      const { position } = game;
      const [missing, spare] = [this.missing(), this.spare()];
      if (missing) {
        this.#errand.run('extra', missing);
      } else if (this.marking && !this.options) {
        this.#errand.run('marks', (signal) => coach.analyse(position, EFFORT.asked, signal));
      } else if (this.#lightIsOn() && !this.verdict) {
        this.#errand.run('light', (signal) => coach.solve(position, EFFORT.glance, signal));
      } else if (game.cursor === 0 && this.verdict?.status === 'unsolvable' && !coach.review.covers(position)) {
        this.#errand.run('extra', (signal) => coach.review.judge(game, EFFORT.glance, signal));
      } else if (spare) {
        this.#errand.run('spare', spare);
      }
    }
    this.#onChange();
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async #findWin(game, signal) {
    const [{ coach }, { position }] = [this, game];
    const line = await this.bestLine(game, signal);
    if (line) coach.prefer(position, line);
    return coach.solve(position, EFFORT.asked, signal);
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
    this.selected = this.asked = this.notice = this.#errand.trouble = null;
    this.offer = offer;
    this.refresh();
  }

  /**
   * @template Answer
   * @param {(game: Game, signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer, game: Game) => unknown} use
   * @param {boolean} [counts] Whether a win after it is a win with help.
   */
  #help(ask, use, counts = true) {
    const { game } = this;
    if (!game || game.position.won) return;
    this.playback.stop();
    this.selected = this.notice = null;
    this.offer = undefined;
    this.#errand.run(
      'help',
      (signal) => ask(game, signal),
      (answer) => {
        this.helped ||= counts;
        this.asked ??= 'verdict';
        use(answer, game);
      },
    );
  }
}
