// Deals a puzzle, and plays one winning jump for each message.

// A worker has no import map. With a bundler, import from 'solitaire-solver'.
import { createSolver } from './node_modules/solitaire-solver/dist/index.js';

/** @typedef {{ svg: string, text: string, isOver: boolean }} Update */

const { peg } = await createSolver();
const { position, end } = peg.deal({ seed: 'day-359', pegs: 12 });
const game = { position, end };

/**
 * @param {string} text
 * @param {boolean} isOver
 */
function show(text, isOver) {
  postMessage(/** @satisfies {Update} */ ({ svg: peg.draw(game), text, isOver }));
}

onmessage = () => {
  const { status, options } = peg.analyze(game);
  if (status !== 'solvable') return show(`No hint: the position is ${status}.`, true);
  const { from, to } = options[0].move;
  const after = peg.verify({ ...game, moves: `${from}-${to}` });
  game.position = after.position;
  show(`Played ${from} to ${to}.${after.won ? ' Won.' : ''}`, after.won);
};
show(`Leave one peg on ${end}.`, false);
