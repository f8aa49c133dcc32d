// The dialog in which either game's editor runs, with the pasting that they share.

import { ApiError } from '../api.js';
import { Game } from '../play/game.js';
import { t } from '../words/language.js';
import { byId, find, onClick } from './dom.js';
import { explain } from './errors.js';

/** @import { Screen } from '../main.js' */

export class EditorDialog {
  #dialog = find('editor', HTMLDialogElement);
  #text = find('paste', HTMLTextAreaElement);
  #reading = new AbortController();
  /** Whether the text has changed since the board last did. */
  #unread = false;
  #screen;

  /**
   * @param {() => Screen} screen
   * @param {() => void} onClose
   */
  constructor(screen, onClose) {
    this.#screen = screen;
    onClick('edit', () => this.#open());
    onClick('paste-read', () => this.#read());
    onClick('editor-use', () => this.#use());
    onClick('editor-cancel', () => this.close());
    byId('paste-fields').addEventListener('input', (event) => {
      this.#reading.abort();
      this.#unread = this.#text.value.trim() !== '';
      if (event instanceof InputEvent && event.inputType === 'insertFromPaste') this.#read();
    });
    this.#dialog.addEventListener('close', () => {
      this.edited();
      onClose();
    });
  }

  close() {
    this.#dialog.close();
  }

  /** The board has changed, so an answer about older text must not replace it. */
  edited() {
    this.#reading.abort();
    this.#unread = false;
    this.#say([]);
  }

  #open() {
    const { session, editor } = this.#screen();
    session.pause();
    this.#text.value = '';
    this.#text.placeholder = editor.example;
    editor.open(session.game?.position);
    this.#dialog.showModal();
  }

  /** Whether the text was read with no doubt. */
  async #read() {
    if (this.#text.value.trim() === '') {
      this.#text.focus();
      return false;
    }
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    try {
      const { guessed } = await this.#screen().editor.read(parse(this.#text.value), signal);
      this.#say([guessed ? t.editor.guessed : t.editor.read]);
      return !guessed;
    } catch (error) {
      if (signal.aborted) return false;
      if (!(error instanceof ApiError)) throw error;
      this.#say(explain(error), true);
      return false;
    }
  }

  async #use() {
    if (this.#unread && !(await this.#read())) return;
    const { session, editor } = this.#screen();
    const position = editor.finish();
    if (typeof position === 'string') {
      this.#say([position], true);
      return;
    }
    session.start(new Game(position));
    this.close();
  }

  /**
   * @param {(Node | string)[]} content
   * @param {boolean} [fault]
   */
  #say(content, fault = false) {
    byId('editor-message').replaceChildren(...content);
    byId('editor-message').classList.toggle('fault', fault);
  }
}

/**
 * The server reads every way of writing a position. Only a JSON array has to reach it as one.
 * @param {string} text
 * @returns {unknown}
 */
function parse(text) {
  try {
    const value = JSON.parse(text);
    return Array.isArray(value) ? value : text;
  } catch {
    return text;
  }
}
