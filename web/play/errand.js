// The one request that a session may have in flight.

import { ApiError } from '../api.js';

/** @typedef {'deal' | 'extra' | 'light' | 'marks' | 'spare' | 'help'} Task */

export class Errand {
  /** @type {Task | null} */
  task = null;
  /** @type {{error: ApiError, task: Task, retry: () => void} | null} */
  trouble = null;

  #request = new AbortController();
  #onStart;
  #onEnd;

  /**
   * @param {() => void} onStart
   * @param {() => void} onEnd Not called for a request that was aborted.
   */
  constructor(onStart, onEnd) {
    this.#onStart = onStart;
    this.#onEnd = onEnd;
  }

  abort() {
    this.#request.abort();
    this.task = null;
  }

  /**
   * Every answer passes through here. A newer request or position aborts the one before, whose answer is then dropped.
   * @template Answer
   * @param {Task} task
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer) => void} [use]
   */
  async run(task, ask, use) {
    this.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.task = task;
    this.trouble = null;
    this.#onStart();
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
      this.trouble = { error, task, retry: () => this.run(task, ask, use) };
    }
    this.#onEnd();
  }
}
