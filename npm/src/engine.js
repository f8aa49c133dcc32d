// Calls the WebAssembly module. src/wasm.rs is the other side.

import { SolverError } from './error.js';

/** @typedef {`${'tower' | 'peg'}_${'solve' | 'analyze' | 'verify' | 'review' | 'draw' | 'deal'}` | 'peg_boards'} Route */

/**
 * @typedef {Record<Route, (length: number) => number> & {
 *   memory: WebAssembly.Memory,
 *   start(maxTimeLimitMs: number, searchMemoryMb: number): void,
 *   input(): number,
 *   input_bytes(): number,
 * }} Exports
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class Engine {
  #module;
  #settings;
  /** @type {Exports | undefined} */
  #exports;
  #reply = '';

  /**
   * @param {WebAssembly.Module} module
   * @param {[maxTimeLimitMs: number, searchMemoryMb: number]} settings
   */
  constructor(module, settings) {
    this.#module = module;
    this.#settings = settings;
    /** A request of this length is too large, whatever follows. */
    this.inputBytes = this.#running().input_bytes();
  }

  /**
   * @param {Route} route
   * @param {string} request A JSON body or a query.
   * @returns {string} The answer.
   */
  call(route, request) {
    let status;
    try {
      const exports = this.#running();
      const { written } = encoder.encodeInto(request, this.#bytes(exports.input(), this.inputBytes));
      status = exports[route](written);
    } catch (cause) {
      // A trap leaves the instance's state unknown, so the next call starts another.
      this.#exports = undefined;
      const detail = `The solver stopped (${cause}), most likely for lack of memory. It can be called again.`;
      throw new SolverError({ title: 'Internal Server Error', status: 500, code: 'internal', detail }, { cause });
    }
    if (status !== 200) throw new SolverError(JSON.parse(this.#reply));
    return this.#reply;
  }

  /** @returns {Exports} */
  #running() {
    if (this.#exports) return this.#exports;
    const host = {
      now: () => performance.now(),
      random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
      /** @type {(address: number, length: number) => void} */
      reply: (address, length) => {
        this.#reply = decoder.decode(this.#bytes(address, length));
      },
      /** @type {(address: number, length: number, out: number, room: number) => number} */
      normalize: (address, length, out, room) => {
        const normal = encoder.encode(decoder.decode(this.#bytes(address, length)).normalize('NFKC'));
        this.#bytes(out, room).set(normal.subarray(0, room));
        return normal.length;
      },
    };
    const exports = /** @type {Exports} */ (new WebAssembly.Instance(this.#module, { host }).exports);
    exports.start(...this.#settings);
    return (this.#exports = exports);
  }

  /**
   * @param {number} address Negative if it is beyond 2 GiB.
   * @param {number} length
   */
  #bytes(address, length) {
    return new Uint8Array(this.#running().memory.buffer, address >>> 0, length);
  }
}
