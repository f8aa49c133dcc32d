// Every browser test, in one process, so that they share one server and one Chromium.

import './tower.js';
import './peg.js';
import './review.js';
import './rescue.js';
import './par.js';
import './goals.js';
import './diagonals.js';
import './levels.js';
import './new-game.js';
import './series.js';
import './presses.js';
import './saved.js';
import './walk.js';
import './tower-editor.js';
import './peg-editor.js';
import './print.js';
import './links.js';
import './released.js';
import './messages.js';
import './network.js';
import './access.js';
import './phones.js';
import './site.js';
import './firefox.js';
