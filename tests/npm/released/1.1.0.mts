// A program written against release 1.1.0. It must compile and run as it stands: never change it.

import { createSolver, SolverError } from 'solitaire-solver';
import type * as api from 'solitaire-solver';

function expect(holds: boolean, what: string): void {
  if (!holds) throw new Error(`No longer true: ${what}`);
}

const options: api.Options = { max_time_limit_ms: 600_000, search_memory_mb: 64, wasm: undefined };
const solver: api.Solver = await createSolver(options);
const tower: api.Tower = solver.tower;
const peg: api.Peg = solver.peg;
const limits = { time_limit_ms: 600_000, node_limit: 100_000_000 };

const towerQuery: api.TowerDealRequest = { seed: '1', solvable: true, difficulty: 'hard' };
const layout: api.TowerDealAnswer = tower.deal(towerQuery);
const grade: [string, boolean, string | null, number] = [
  layout.seed,
  layout.solvable,
  layout.difficulty,
  layout.win_chance,
];
const tile: [number, number] = layout.columns[0][0];
expect(grade[2] === 'hard' && tile.length === 2 && tower.deal().columns.length === 4, 'tower.deal');

const towerProblem: api.TowerSolveRequest = { ...layout, best_effort: true, ...limits };
const cleared: api.TowerSolveAnswer = tower.solve(towerProblem);
const status: 'solvable' | 'unsolvable' | 'unknown' = cleared.status;
const pairs: api.TowerMove[] = cleared.moves ?? [];
const pick: { tile: [number, number]; column: number; end: 'top' | 'bottom' } = pairs[0].tiles[0];
expect(status === 'solvable' && pairs.length === 14 && pick.tile.includes(pairs[0].pips), 'tower.solve');

const small: api.TowerAnalyzeRequest = { rows: ['1-0 1-1', '0-0 0-2', '2-1 2-2'], count: true, ...limits };
const judged: api.TowerAnalyzeAnswer = tower.analyze(small);
const counts: [string | null | undefined, number | null | undefined] = [judged.solutions, judged.win_chance];
expect(counts[0] === '1' && judged.options[0].status === 'solvable', 'tower.analyze');

const towerLine: api.TowerVerifyRequest = { columns: layout.columns, moves: pairs.slice(0, 2) };
const midway: api.TowerVerifyAnswer = tower.verify(towerLine);
const replay: { valid: boolean; won: boolean; played: number; left: number } = midway;
expect(replay.left === 24 && tower.verify(cleared).won && tower.solve(midway).status === 'solvable', 'tower.verify');

const towerScene: api.TowerDrawRequest = { rows: '1-0 1-1', moves: '1-0 1-1' };
const towerPictures: string[] = [tower.draw(towerScene), tower.draw(layout), tower.draw(cleared)];
expect(
  towerPictures.every((svg) => svg.includes('<svg ')),
  'tower.draw',
);

const catalog: api.PegBoardsAnswer = peg.boards();
const english: { name: string; holes: number; position: string[] } = catalog.boards[0];
expect(english.name === 'english' && english.holes === 33, 'peg.boards');

const pegQuery: api.PegDealRequest = {
  seed: '7',
  board: 'triangle5',
  pegs: 5,
  difficulty: 'easy',
  unique: true,
  end: '12',
  notation: 'numbered',
  origin: 0,
};
const puzzle: api.PegDealAnswer = peg.deal(pegQuery);
const dealt: { seed: string; board: string; position: string[]; end: string; win_chance?: number; unique?: boolean } =
  puzzle;
expect(dealt.end === '12' && dealt.unique === true && peg.deal().board === 'english', 'peg.deal');
expect(
  peg.deal({ shape: 'xxx\nxxx\nxxx', lattice: 'diagonal', difficulty: 'any', pegs: 3 }).lattice === 'diagonal',
  'shape',
);

const pegProblems: api.PegSolveRequest[] = [
  { ...puzzle, shortest: true, ...limits },
  { board: 'triangle4', start: 2, end: 3, best_effort: true },
  { board: 'triangle4', pegs: [2, 4, 8], goal: ['9'] },
  { board: 'triangle4', empty: '1 3 5 6 7 9 10', reach: [[1, 1]] },
  { board: 'french', pegs: ['d2', 'd3'], notation: 'xy', origin: 0 },
  { position: ['aab'], symbols: { peg: 'a', hole: 'b', off: '-' }, lattice: 'square' },
  { position: [[1, 1, 0]] },
  { figure: 'cross', ...limits },
];
for (const problem of pegProblems) {
  const solved: api.PegSolveAnswer = peg.solve(problem);
  const line: { moves?: api.PegMove[]; text?: string; chains?: number; optimal?: boolean; lower_bound?: number } =
    solved;
  expect(
    line.text !== undefined && peg.verify(solved).won && peg.draw(solved).includes('<svg '),
    JSON.stringify(problem),
  );
}

const question: api.PegAnalyzeRequest = { ...puzzle, count: true, finishes: true, ...limits };
const analysis: api.PegAnalyzeAnswer = peg.analyze(question);
const hint: { from: string; over: string; to: string } = analysis.options[0].move;
const finishes: { end: string; status: typeof status }[] = analysis.finishes ?? [];
expect(
  finishes.some((it) => it.end === puzzle.end && it.status === 'solvable'),
  'peg.analyze',
);

const pegLine: api.PegVerifyRequest = { ...puzzle, moves: [hint] };
const after: api.PegVerifyAnswer = peg.verify(pegLine);
expect(after.left === 4 && peg.analyze(after).status === 'solvable', 'peg.verify');
const pegScene: api.PegDrawRequest = { position: 'xx.', moves: '11-13' };
expect(peg.draw(pegScene).includes('<svg '), 'peg.draw');

const read = peg.solve({ position: 'oo.' });
const warnings: [string[] | undefined, { kind: string }[] | undefined] = [read.warnings, read.warning_causes];
expect(warnings[1]?.[0].kind === 'guessed_symbols', 'warnings');

let refusal: unknown;
try {
  peg.solve({ start: 44, time_limit_ms: 600_001 });
} catch (error) {
  refusal = error;
}
if (!(refusal instanceof SolverError)) throw new Error('A bad request no longer throws a SolverError');
const problem: api.Problem = refusal.problem;
const parts: { title: string; status: number; code: string; detail: string; pointer?: string } = problem;
expect(
  parts.status === 422 && parts.pointer === '/time_limit_ms' && problem.cause?.kind === 'time_limit_too_long',
  'problem',
);
const own: Error = new SolverError(problem, { cause: refusal });
expect(own.name === 'SolverError' && own.message === problem.detail && own.cause === refusal, 'SolverError');
