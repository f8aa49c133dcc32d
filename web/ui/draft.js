// What has been entered in an editor and not yet played. It outlasts the dialog and a reload, and edits can be undone.
// A tab that has edited a draft keeps its own copy, which no other tab can overwrite. Any other shows the latest.

import { readText, recall, recallInTab, remember, rememberInTab } from '../storage.js';

/**
 * @typedef {object} Entered
 * @property {unknown} board As its editor gives it.
 * @property {Record<string, string | boolean>} fields The pasted text and how to read it, by each field's id.
 * @property {boolean} unread Whether the text has changed since the pieces on the board last did.
 */

export class Draft {
  /** @type {(Entered | null)[]} */
  #earlier = [];
  #own;
  #name;

  /** @param {string} game */
  constructor(game) {
    this.#name = `v2.draft.${game}`;
    this.#own = checked(recallInTab(this.#name));
  }

  /** `null` while nothing is entered. */
  get value() {
    return this.#own ?? checked(recall(this.#name));
  }

  get isOwn() {
    return this.#own !== null;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Entered | null} value */
  set(value) {
    if (!same(value, this.value)) this.#earlier.push(this.value);
    this.amend(value);
  }

  /**
   * A change that is no step of its own, such as a letter typed.
   * @param {Entered | null} value
   */
  amend(value) {
    // Being done with this draft must not drop a later one from another tab.
    if (value || same(this.value, recall(this.#name))) remember(this.#name, value);
    this.#own = value;
    rememberInTab(this.#name, value);
  }

  undo() {
    if (this.canUndo) this.amend(this.#earlier.pop() ?? null);
  }

  /** Once another tab is done with its draft, this one is the latest again, and outlasts this tab. */
  catchUp() {
    if (this.#own && readText(this.#name) === null) remember(this.#name, this.#own);
  }
}

/**
 * @param {any} stored
 * @returns {Entered | null}
 */
function checked(stored) {
  return stored?.fields instanceof Object ? stored : null;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
