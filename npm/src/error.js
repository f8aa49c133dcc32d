/** @import { Problem } from './schemas.js' */

/** A request that was refused. */
export class SolverError extends Error {
  /**
   * @param {Problem} problem
   * @param {{ cause?: unknown }} [options]
   */
  constructor(problem, options) {
    super(problem.detail, options);
    this.name = 'SolverError';
    /** What the HTTP route would have answered. */
    this.problem = problem;
  }
}
