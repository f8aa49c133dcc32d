// Copying text for the player.

import { t } from '../words/language.js';
import { byId, find, onClick, setText } from './dom.js';

/**
 * @param {string} id A button.
 * @param {'copied' | 'linkCopied'} done What to say afterwards.
 * @param {() => string} text
 */
export function copyOnClick(id, done, text) {
  onClick(id, async () => {
    const copy = text();
    try {
      await navigator.clipboard.writeText(copy);
      setText(byId('toast'), t[done]);
      setTimeout(() => setText(byId('toast'), ''), 2000);
    } catch {
      // Browsers keep the clipboard from a page that is served over plain HTTP.
      const field = find('copy-text', HTMLTextAreaElement);
      field.value = copy;
      find('copy-dialog', HTMLDialogElement).showModal();
      field.select();
    }
  });
}
