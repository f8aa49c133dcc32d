// The npm package's tests. `.ci/wasm` installs the tarball, and runs them.

import './cases.js';
import './deals.js';
import './input.js';
import './released.js';
import './limits.js';
import './memory.js';
import './loading.js';
import './browser.js';
import './bundlers.js';
