// What the page remembers between visits. docs/page.md gives the format.

const PREFIX = 'solitaire-solver.v1.';

/** @typedef {'language' | 'theme' | 'light' | 'labels' | 'game' | 'tower' | 'peg' | 'series'} Name */

/**
 * The stored value, which the caller must check; `null` if there is none or it cannot be read.
 * @param {Name} name
 * @returns {unknown}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @template {string} Choice
 * @param {Name} name
 * @param {readonly Choice[]} choices
 */
export function recallChoice(name, choices) {
  const stored = recall(name);
  return choices.find((choice) => choice === stored);
}

/**
 * @param {Name} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is blocked or full: the page works on without it.
  }
}
