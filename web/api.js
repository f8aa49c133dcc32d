// The page's only way to the server.

/** @import { Cause } from './words/causes.js' */

/** How long past its own time limit an answer may take before the server counts as unreachable. */
const PATIENCE_MS = 10_000;

export class ApiError extends Error {
  /**
   * @param {string} code The server's error code, or `unreachable`.
   * @param {{status?: number, detail?: string, pointer?: string, cause?: Cause}} [problem]
   * @param {number} [retryAfter] Seconds, or 0 if the server named none.
   */
  constructor(code, problem = {}, retryAfter = 0) {
    super(problem.detail ?? code);
    this.code = code;
    this.status = problem.status;
    this.cause = problem.cause;
    this.pointer = problem.pointer;
    this.retryAfter = retryAfter;
  }
}

/**
 * @param {string} route
 * @param {Record<string, string>} query Empty values are left out.
 * @param {AbortSignal} signal
 */
export function get(route, query, signal) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== '')).toString();
  return send(search ? `${route}?${search}` : route, {}, signal, 0);
}

/**
 * @param {string} route
 * @param {Record<string, unknown>} body
 * @param {AbortSignal} signal
 * @param {number} [timeLimitMs]
 * @returns {Promise<any>}
 */
export async function post(route, body, signal, timeLimitMs) {
  const init = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...body, time_limit_ms: timeLimitMs }),
  };
  try {
    return await send(route, init, signal, timeLimitMs ?? 5000);
  } catch (error) {
    // An operator may allow less time than the page asks for. The server's default always fits.
    if (timeLimitMs && error instanceof ApiError && error.pointer === '/time_limit_ms') {
      return post(route, body, signal);
    }
    throw error;
  }
}

/**
 * @param {string} route Relative, so that the page also works under a proxy's path prefix.
 * @param {RequestInit} init
 * @param {AbortSignal} signal
 * @param {number} timeLimitMs
 * @returns {Promise<any>}
 */
async function send(route, init, signal, timeLimitMs) {
  const deadline = AbortSignal.timeout(timeLimitMs + PATIENCE_MS);
  const response = await fetch(route, { ...init, signal: AbortSignal.any([signal, deadline]) }).catch(() => null);
  const isPicture = response?.headers.get('Content-Type')?.startsWith('image/svg+xml');
  const answer = await (isPicture ? response?.text() : response?.json())?.catch(() => null);
  signal.throwIfAborted();
  if (response?.ok && answer) return answer;
  if (response?.status === 503 || response?.status === 429) {
    throw new ApiError('busy', {}, Number(response.headers.get('Retry-After')) || 0);
  }
  // With no code of ours, it is a proxy that answered, or nobody.
  throw typeof answer?.code === 'string' ? new ApiError(answer.code, answer) : new ApiError('unreachable');
}
