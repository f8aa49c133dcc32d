// The dialog in which either game's editor runs, with the pasting and the undo that they share.

import { ApiError } from '../api.js';
import { Game } from '../play/game.js';
import { t } from '../words/language.js';
import { byId, enable, find, isTextField, letterOf, onClick, setText } from './dom.js';
import { Draft } from './draft.js';
import { explain } from './errors.js';

/** @import { Screen } from '../main.js' */

/**
 * @typedef {() => string} Note Worded when it is shown, so that it follows the language.
 * @typedef {{sure: boolean, note?: Note}} Reading Unless it is sure, the player must see the board before playing it.
 * @typedef {Pick<EditorDialog, 'piecesChanged' | 'rulesChanged' | 'refused' | 'render'>} Listener What an editor calls.
 */

export class EditorDialog {
  #dialog = find('editor', HTMLDialogElement);
  #form = find('paste-fields', HTMLFormElement);
  #text = find('paste', HTMLTextAreaElement);
  #drafts = { tower: new Draft('tower'), peg: new Draft('peg') };
  #reading = new AbortController();
  /** About the last thing done. The next one removes it. @type {{note: Note, fault: boolean} | null} */
  #said = null;
  /** The board that the player was last warned about. A second press plays it. @type {unknown} */
  #doubted;
  #screen;

  /** @param {() => Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    onClick('edit', () => this.#open());
    onClick('paste-read', () => this.#read());
    onClick('editor-use', () => this.#use());
    onClick('editor-current', () => this.#editor.copy(screen().session.game?.position));
    onClick('editor-undo', () => this.#undo());
    onClick('editor-cancel', () => {
      this.#draft.set(null);
      this.close();
    });
    this.#form.addEventListener('submit', (event) => event.preventDefault());
    this.#form.addEventListener('input', (event) => {
      const pasted = event instanceof InputEvent && event.inputType === 'insertFromPaste';
      if (pasted && event.target === this.#text) this.#editor.newText();
      this.#draft.amend(this.#entered(this.#text.value.trim() !== ''));
      this.#say(null);
      if (pasted) this.#read();
    });
    // On the document, since a click on the dialog's text may leave the focus on nothing.
    document.addEventListener('keydown', (event) => {
      if (this.#dialog.open && !isTextField(event.target) && this.#press(event)) event.preventDefault();
    });
    document.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      if (!this.#dialog.open || isTextField(document.activeElement) || !text) return;
      event.preventDefault();
      this.#text.value = text;
      this.#editor.newText();
      this.#draft.amend(this.#entered(true));
      this.#read();
    });
    this.#dialog.addEventListener('close', () => this.#dialog.open || this.#reading.abort());
  }

  close() {
    this.#dialog.close();
  }

  /** The pieces now count for more than the text. If that was never read, the player is told. */
  piecesChanged() {
    const passedOver = this.#draft.value?.unread;
    this.#draft.set(this.#entered(false));
    this.#say(passedOver ? () => this.#editor.slip || t.editor.passedOver : null);
  }

  /** A choice of board, end hole or jumps also holds for text that is still to be read. */
  rulesChanged() {
    this.#draft.set(this.#entered(this.#draft.value?.unread ?? false));
    this.#say(null);
  }

  /** @param {Note} why */
  refused(why) {
    this.#say(why, true);
  }

  /** Takes in what another tab has done to the drafts. */
  catchUp() {
    for (const draft of Object.values(this.#drafts)) draft.catchUp();
    if (this.#dialog.open && !this.#draft.isOwn && this.#draft.value) this.#load();
  }

  render() {
    if (!this.#dialog.open) return;
    this.#editor.render();
    enable('editor-undo', this.#draft.canUndo);
    enable('editor-current', this.#screen().session.game?.position.left);
    setText(byId('editor-message'), this.#said?.note() ?? this.#editor.slip ?? '');
    byId('editor-message').classList.toggle('fault', this.#said?.fault ?? true);
  }

  get #editor() {
    return this.#screen().editor;
  }

  get #draft() {
    return this.#drafts[this.#screen().name];
  }

  get #fields() {
    return /** @type {NodeListOf<HTMLInputElement>} */ (this.#form.querySelectorAll('input, select, textarea'));
  }

  /** @param {boolean} unread */
  #entered(unread) {
    const values = [...this.#fields].map((field) => [field.id, field[valueOf(field)]]);
    return { board: this.#editor.board, fields: Object.fromEntries(values), unread };
  }

  #open() {
    const { session } = this.#screen();
    // A deal or a playback must not change the table behind the dialog.
    session.pause();
    session.refresh();
    this.#text.placeholder = this.#editor.example;
    this.#dialog.showModal();
    this.#load();
    this.#editor.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was used.
   */
  #press(event) {
    if (event.altKey) return false;
    if (!event.ctrlKey && !event.metaKey) return this.#editor.press(event.key);
    if (letterOf(event) !== 'Z' || event.shiftKey) return false;
    this.#undo();
    return true;
  }

  #undo() {
    if (!this.#draft.canUndo) return;
    const wasRead = this.#draft.value?.unread === false;
    this.#draft.undo();
    this.#load();
    if (!wasRead || !this.#draft.value?.unread) return;
    // Otherwise Play would read the text again, and so redo what was undone.
    this.#draft.amend(this.#entered(false));
    this.#say(() => t.editor.passedOver);
  }

  #load() {
    const { value } = this.#draft;
    this.#form.reset();
    for (const field of this.#fields) {
      if (value && field.id in value.fields) Object.assign(field, { [valueOf(field)]: value.fields[field.id] });
    }
    this.#editor.open(value?.board, this.#screen().session.game?.position);
    this.#say(null);
  }

  /** Whether the text was read with no doubt. */
  async #read() {
    if (this.#text.value.trim() === '') {
      this.#text.focus();
      return false;
    }
    this.#say(() => t.editor.reading);
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    try {
      const { sure, note } = await this.#editor.read(this.#text.value, signal);
      this.#say(note ?? null);
      // On a phone the board is above the text, and out of sight.
      byId('editor-body').scrollTo(0, 0);
      return sure;
    } catch (error) {
      if (signal.aborted) return false;
      if (!(error instanceof ApiError)) throw error;
      this.refused(() => explain(error));
      return false;
    }
  }

  async #use() {
    if (this.#draft.value?.unread && !(await this.#read())) return;
    const position = this.#editor.finish();
    if (typeof position === 'string') {
      this.refused(() => position);
      return;
    }
    const { doubt, board } = this.#editor;
    if (doubt && this.#doubted !== board) {
      this.#doubted = board;
      this.refused(() => `${doubt} ${t.editor.playAnyway}`);
      return;
    }
    this.#draft.set(null);
    this.close();
    this.#screen().session.start(Object.assign(new Game(position), { stage: 'played' }));
  }

  /**
   * Something newer has happened, so an answer about older text must not come after it.
   * @param {Note | null} note
   * @param {boolean} [fault]
   */
  #say(note, fault = false) {
    this.#reading.abort();
    this.#said = note && { note, fault };
    this.render();
  }
}

/** @param {HTMLInputElement} field */
function valueOf({ type }) {
  return type === 'checkbox' ? 'checked' : 'value';
}
