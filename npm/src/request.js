// Writes a request as the JSON body or the query that its route takes.
//
// JSON.stringify would not do: it makes NaN null and a Set {}, which changes the question without a word.

import { SolverError } from './error.js';

/** The module refuses JSON that is nested this deep, so what lies deeper need not be written. */
const MAX_DEPTH = 200;
const LONE_SURROGATE = /\p{Surrogate}/u;

/**
 * @param {unknown} request
 * @param {number} enough The length at which to stop writing.
 * @returns {string}
 */
export function toBody(request, enough) {
  return toJson(request, [], enough);
}

/**
 * @param {unknown} request
 * @param {number} enough The length at which to stop writing.
 * @returns {string}
 */
export function toQuery(request, enough) {
  if (!isRecord(request)) throw refusal([], 'is not an object of parameters, such as { seed: "7" }', 'bad_query');
  const given = Object.entries(request).filter(([, value]) => value !== undefined && value !== null);
  const parameters = given.map(([name, value]) => {
    const text = typeof value === 'string' ? value.slice(0, enough) : toJson(value, [name], enough, 'bad_query');
    // Encoding makes every lone surrogate U+FFFD, which would give different seeds one deal.
    if (text.length < enough && LONE_SURROGATE.test(text)) throw refusal([name], 'has a lone surrogate', 'bad_query');
    return [name, text];
  });
  return new URLSearchParams(parameters).toString();
}

/**
 * @param {unknown} whole
 * @param {string[]} root The path to `whole`.
 * @param {number} enough
 * @param {string} [code]
 * @returns {string}
 */
function toJson(whole, root, enough, code = 'malformed_json') {
  let json = '';
  const path = [...root];
  /** @type {unknown[]} */
  const parents = [];

  /** @param {any} given */
  function write(given) {
    const value = typeof given?.toJSON === 'function' && !ArrayBuffer.isView(given) ? given.toJSON() : given;
    if (value === undefined || value === null) json += 'null';
    else if (typeof value === 'string') json += JSON.stringify(value.slice(0, enough));
    else if (typeof value === 'boolean' || typeof value === 'bigint' || Number.isFinite(value)) json += value;
    else if (parents.includes(value)) throw refusal(path, 'contains itself', code);
    else if (parents.length === MAX_DEPTH) json += 'null';
    else if (isList(value)) writeItems(value, '[]', numbered(value));
    else if (isRecord(value)) writeItems(value, '{}', Object.entries(value));
    else throw refusal(path, `is ${describe(value)}, which JSON cannot hold`, code);
  }

  /**
   * @param {object} parent
   * @param {'[]' | '{}'} brackets
   * @param {Iterable<[string, unknown]>} items
   */
  function writeItems(parent, brackets, items) {
    const hasNames = brackets === '{}';
    let separator = '';
    parents.push(parent);
    json += brackets[0];
    for (const [key, item] of items) {
      if (json.length >= enough) break;
      if (hasNames && item === undefined) continue;
      json += hasNames ? `${separator}${JSON.stringify(key.slice(0, enough))}:` : separator;
      separator = ',';
      path.push(key);
      write(item);
      path.pop();
    }
    json += brackets[1];
    parents.pop();
  }

  write(whole);
  return json;
}

/**
 * @param {Iterable<unknown>} list
 * @returns {Generator<[string, unknown]>}
 */
function* numbered(list) {
  let index = 0;
  for (const item of list) yield [String(index++), item];
}

/**
 * Unlike `instanceof`, this also knows objects from another frame.
 * @param {unknown} value
 */
function classOf(value) {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

/**
 * An array, a typed array or a Set.
 * @param {any} value
 * @returns {value is Iterable<unknown>}
 */
function isList(value) {
  return Array.isArray(value) || classOf(value) === 'Set' || (ArrayBuffer.isView(value) && Symbol.iterator in value);
}

/**
 * @param {unknown} value
 * @returns {value is object}
 */
function isRecord(value) {
  return classOf(value) === 'Object';
}

/** @param {unknown} value */
function describe(value) {
  return typeof value === 'number' ? String(value) : `of type ${classOf(value)}`;
}

/**
 * @param {string[]} path
 * @param {string} complaint
 * @param {string} code
 */
function refusal(path, complaint, code) {
  const pointer = path.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
  const detail = `${pointer ? `The value at ${pointer}` : 'The request'} ${complaint}.`;
  const cause = { kind: /** @type {const} */ ('invalid_json') };
  return new SolverError({ title: 'Bad Request', status: 400, code, detail, ...(pointer && { pointer }), cause });
}
