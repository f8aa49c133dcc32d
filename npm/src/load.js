// Finds and compiles the WebAssembly module.

/** The smallest module. All others begin with it. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

const LEFT_BEHIND = `A bundler may have left solver.wasm behind. Give its URL, path or bytes as \`wasm\`, or:
- Vite 7: set optimizeDeps: { exclude: ['solitaire-solver'] }.
- esbuild: use --loader:.wasm=binary --target=es2022, import wasm from 'solitaire-solver/solver.wasm',
  and call createSolver({ wasm }).`;
const WRONG_SOURCE = '`wasm` must be the URL, the path or the bytes of solitaire-solver/solver.wasm.';
const FORBIDDEN = "WebAssembly is forbidden here. Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.";
const UNSUPPORTED = 'It needs WebAssembly with SIMD, and the whole of solver.wasm.';

/** @type {WebAssembly.Module | undefined} */
let ownModule;

/**
 * @param {string | object} [source] A URL, a path, bytes or a module.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function load(source) {
  if (source === undefined) return (ownModule ??= await loadFrom(ownUrl(), LEFT_BEHIND));
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === 'string' || source instanceof URL) return loadFrom(source, WRONG_SOURCE);
  return compile(/** @type {BufferSource} */ (source), 'from `wasm`', WRONG_SOURCE);
}

function ownUrl() {
  try {
    // Bundlers know this form, and copy the file.
    return new URL('./solver.wasm', import.meta.url);
  } catch (cause) {
    throw failure('in a script that has no import.meta.url', cause, LEFT_BEHIND);
  }
}

/**
 * @param {string | URL} place
 * @param {string} ifMissing The advice for when no module is there.
 */
async function loadFrom(place, ifMissing) {
  // A data URL holds the whole module.
  const where = `from ${String(place).replace(/^(data:.{0,40}).*/s, '$1…')}`;
  /** @type {Uint8Array<ArrayBuffer>} */
  let bytes;
  try {
    bytes = await read(place);
    // Many servers answer an unknown path with their index page.
    if (!EMPTY_MODULE.every((byte, index) => bytes[index] === byte)) throw new Error('it is not WebAssembly');
  } catch (cause) {
    throw failure(where, cause, ifMissing);
  }
  return compile(bytes, where, UNSUPPORTED);
}

/**
 * @param {BufferSource} bytes
 * @param {string} where
 * @param {string} advice For a failure that no policy caused.
 */
async function compile(bytes, where, advice) {
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw failure(where, cause, (await allowsWebAssembly()) ? advice : FORBIDDEN);
  }
}

/**
 * @param {string | URL} place
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function read(place) {
  // Node cannot fetch a file. Bundlers for browsers would trip over an import of its modules.
  const files = globalThis.process?.getBuiltinModule?.('node:fs');
  // One letter is a drive of Windows.
  const scheme = /^[a-z][a-z\d+.-]+:/i.exec(String(place))?.[0].toLowerCase();
  if (files && scheme === 'file:') return files.promises.readFile(new URL(place));
  // A page that has Node, as in Electron, may mean a relative URL.
  if (files && !scheme && (!globalThis.location || files.existsSync(place))) return files.promises.readFile(place);
  const response = await fetch(place);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Each browser words a refusal by policy in its own way, but only that refuses even the empty module. */
function allowsWebAssembly() {
  return WebAssembly.compile(EMPTY_MODULE).then(Boolean, () => false);
}

/**
 * @param {string} where
 * @param {unknown} cause
 * @param {string} advice
 */
function failure(where, cause, advice) {
  return new Error(`Cannot load the solver ${where} (${cause}). ${advice}`, { cause });
}
