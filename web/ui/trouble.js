// The red box, for a request that failed or a link that cannot be opened, and the warning about storage.

import { storageFailed } from '../storage.js';
import { t } from '../words/language.js';
import { byId, onClick, setText, show } from './dom.js';
import { explain } from './errors.js';

/** @import { LinkError } from '../link.js' */
/** @import { Session } from '../play/session.js' */

/** The error, and the position that was shown in the link's place. @type {{error: LinkError, over?: string} | null} */
let badLink = null;

/** @param {LinkError | null} error */
export function reportBadLink(error) {
  badLink = error && { error };
}

/** @param {() => Session} session */
export function wireTrouble(session) {
  onClick('retry', () => session().trouble?.retry());
  onClick('dismiss', () => {
    badLink = null;
    session().refresh();
  });
  addEventListener('online', () => session().trouble?.error.code === 'unreachable' && session().trouble?.retry());
}

/** @param {Session} session */
export function renderTrouble({ game, trouble, helped, selected }) {
  if (badLink && game) {
    // Once the player turns to the game that is there, the link no longer matters.
    const state = JSON.stringify([game.id, game.cursor, helped, selected]);
    badLink.over ??= state;
    if (badLink.over !== state) badLink = null;
  }
  const failure = badLink ? null : trouble;
  show('trouble', badLink || failure);
  // The same deal would be refused again.
  show('retry', failure && !(failure.task === 'deal' && failure.error.status === 400));
  show('dismiss', badLink);
  show('not-stored', storageFailed());
  const aboutLink = badLink ? t.errors.links[badLink.error.kind] : '';
  setText(byId('trouble-text'), failure ? explain(failure.error) : aboutLink);
}
