// Every browser test, in one process, so that they share one server and one browser.

import './tower.js';
import './peg.js';
import './series.js';
import './editor.js';
import './links.js';
import './network.js';
import './access.js';
import './site.js';
