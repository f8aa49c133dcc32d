// The browser's storage, which all tabs share. Each value is JSON. One that is missing or unreadable means the default,
// and is left alone, since a newer page may have written it. A change of format needs a new prefix, and must still
// read these.
//
//   v1.language   "en" or "ru". Default: the browser's.
//   v1.theme      "light" or "dark". Default: the system's.
//   v1.light      false turns the "still winnable?" light off.
//   v1.labels     "rowcol", "algebraic" or "numbered". Default: the board's own notation, shown when a hole is named.
//   v2.game.ID    A game: see saved/record.js. ID is random, or tower-DATE for a day's deal, or a series' ID and .1
//                 to .10.
//   v2.series.ID  {seed, results, helped, closed, usedAt}: "won", "helped" or "lost" for each game decided; the rounds,
//                 from 0, that have had help; whether it was put away.
//   v2.draft.tower, v2.draft.peg
//                 {board, fields, unread}: the editor's board; its paste fields, by their ids; whether the text is
//                 newer than the board. A Tower's board is 28 cells in reading order, each up to two digits, or ? and
//                 a slip's text. A peg board is {link, pegs}: a link to the full board, and a 1 or 0 for each hole.
//   v2.imported.NAME
//                 The value of v1.NAME when it was last imported: see saved/v1.js.
//
// sessionStorage has the tab's own drafts, and in v2.refused the writes that localStorage refused.

const PREFIX = 'solitaire-solver.';

/**
 * What the browser refused to store, because its storage is blocked or full, and the text that it was to replace.
 * @type {Map<string, {text: string | null, over: string | null}>}
 */
const refused = new Map();
retryRefused();

/** Whether something will be lost when this tab closes. */
export function storageFailed() {
  return refused.size > 0;
}

/** @param {string} name */
export function readText(name) {
  const kept = refused.get(name);
  return kept ? kept.text : storedText(name);
}

/** @param {string} name */
function storedText(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * The stored value, which the caller must check; `null` if there is none or it cannot be read.
 * @param {string} name
 * @returns {unknown}
 */
export function recall(name) {
  try {
    return JSON.parse(readText(name) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @template {string} Choice
 * @param {string} name
 * @param {readonly Choice[]} choices
 */
export function recallChoice(name, choices) {
  const stored = recall(name);
  return choices.find((choice) => choice === stored);
}

/**
 * @param {string} name
 * @param {unknown} value `null` removes it.
 */
export function remember(name, value) {
  writeText(name, value === null ? null : JSON.stringify(value));
}

/**
 * @param {string} name
 * @param {string | null} text
 */
function writeText(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    if (!refused.delete(name)) return;
  } catch {
    refused.set(name, { text, over: storedText(name) });
  }
  rememberInTab('v2.refused', Object.fromEntries(refused));
}

/** Takes up what was refused before a reload, unless another tab has stored something newer. */
function retryRefused() {
  const before = Object.entries(recallInTab('v2.refused') ?? {});
  rememberInTab('v2.refused', null);
  for (const [name, kept] of before) if (kept?.over === storedText(name)) writeText(name, kept.text);
}

/**
 * Like `recall`, from this tab's own storage, which outlasts a reload.
 * @param {string} name
 * @returns {unknown}
 */
export function recallInTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value `null` removes it.
 */
export function rememberInTab(name, value) {
  try {
    // If the new value is refused, the old one must not stand in for it.
    sessionStorage.removeItem(PREFIX + name);
    if (value !== null) sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The caller still has it, until a reload.
  }
}

/**
 * The rest of each stored name that begins with `start`.
 * @param {string} start
 */
export function namesAfter(start) {
  const keys = new Set([...refused.keys()].map((name) => PREFIX + name));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so `refused` has them all.
  }
  return [...keys].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
}

/**
 * Calls `listener` when another tab may have stored something. A sleeping tab is not told, so waking counts too.
 * @param {() => void} listener
 */
export function onOtherTab(listener) {
  addEventListener('storage', listener);
  addEventListener('pageshow', ({ persisted }) => persisted && listener());
  document.addEventListener('visibilitychange', () => document.hidden || listener());
}
