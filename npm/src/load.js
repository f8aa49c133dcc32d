// Finds and compiles the WebAssembly module.

/** @type {WebAssembly.Module | undefined} */
let ownModule;

/**
 * @param {string | object} [source] A URL, bytes or a module.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function load(source) {
  // Bundlers know this form, and copy the file.
  if (source === undefined) return (ownModule ??= await load(new URL('./solver.wasm', import.meta.url)));
  if (source instanceof WebAssembly.Module) return source;
  const isUrl = typeof source === 'string' || source instanceof URL;
  if (!isUrl) return WebAssembly.compile(/** @type {BufferSource} */ (source));
  try {
    return await WebAssembly.compile(await read(source));
  } catch (cause) {
    throw new Error(`Cannot load the solver from ${source} (${cause}). Give its place as \`wasm\`.`, { cause });
  }
}

/**
 * @param {string | URL} url
 * @returns {Promise<BufferSource>}
 */
async function read(url) {
  // Node cannot fetch a file. Bundlers for browsers would trip over an import of its modules.
  const files = String(url).startsWith('file:') && globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (files) return files.readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}
