// A game as it is stored, which every later release must still read. A line is written like a link's `moves`.
//
//   deal      The game as it was set out, as the part of a link after the #.
//   start     The same with its present end hole, if that was changed.
//   moves     The current line, with the moves to redo. `cursor` says how many of them are played.
//   tries     The lines that were left, the latest first.
//   wins      The lines whose winning move the player made.
//   solution  If one is open, {from, line, kind, before}: how many moves precede it; its moves; "win", "best" or
//             "bestFound"; the current line when it was opened.
//   stage     "seen" through a link, "started", or "played".
//   usedAt    When it was last opened or changed, in milliseconds since 1970.

import { readLink, writeLink } from '../link.js';
import { after, sameProblem } from '../play/game.js';

/** @import { Game } from '../play/game.js' */

/** @param {Game} game */
export function writeRecord(game) {
  const { deal, start, moves, cursor, tries, solution, stage, wins, usedAt } = game;
  return {
    deal: writeLink({ ...deal, played: [] }),
    start: sameProblem(start, deal.start) ? undefined : writeLink({ start, origin: {}, played: [] }),
    moves: moves.join('-'),
    cursor,
    tries: tries.map((line) => line.join('-')),
    solution: solution ? { ...solution, line: solution.line.join('-'), before: solution.before.join('-') } : undefined,
    stage,
    wins: [...wins],
    usedAt,
  };
}

/**
 * The game in a stored value, or `null` if it holds none.
 * @param {string} id
 * @param {any} record
 */
export function readRecord(id, record) {
  try {
    const game = readLink(record.deal);
    const start = record.start ? readLink(record.start)?.start : game?.start;
    if (!game || start?.key !== game.start.key) return null;
    game.changeGoal(start);
    game.returnTo(readLine(record.moves));
    for (const line of record.tries.map(readLine).toReversed()) {
      after(start, line);
      game.keep(line);
    }
    if (record.solution) reopenSolution(game, record.solution);
    game.goTo(record.cursor);
    game.id = id;
    game.stage = record.stage === 'seen' || record.stage === 'started' ? record.stage : 'played';
    game.wins = new Set(record.wins);
    game.usedAt = new Date(record.usedAt).getTime() || 0;
    return game;
  } catch {
    // A field is missing, or a link or a move in it is wrong.
    return null;
  }
}

/**
 * @param {Game} game
 * @param {{from: number, line: string, kind: string, before: string}} stored
 */
function reopenSolution(game, { from, kind, ...lines }) {
  const [line, before] = [lines.line, lines.before].map(readLine);
  game.goTo(from);
  // Each throws on an illegal move.
  after(game.position, line);
  after(game.start, before);
  game.solution = { from: game.cursor, line, kind: kind === 'win' || kind === 'best' ? kind : 'bestFound', before };
}

/** @param {string} written */
function readLine(written) {
  return written === '' ? [] : written.split('-');
}
