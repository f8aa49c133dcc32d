import { createSolver, SolverError, type PegDealRequest, type PegMove, type Solver } from 'solitaire-solver';

const { peg, tower }: Solver = await createSolver({ search_memory_mb: 64 });

const wanted: PegDealRequest = { seed: '7', pegs: 10, unique: true };
const puzzle = peg.deal(wanted);
const hint: PegMove = peg.analyze(puzzle).options[0].move;
peg.analyze(peg.verify({ position: puzzle.position, end: puzzle.end, moves: [hint] }));
peg.draw(peg.solve(puzzle)) satisfies string;
peg.boards().boards[0].holes satisfies number;

const deal = tower.deal();
tower.verify(tower.solve(deal)).won satisfies boolean;
tower.verify({ columns: deal.columns, moves: [tower.analyze(deal).options[0].move] });

export const codeOf = (error: unknown): string | false => error instanceof SolverError && error.problem.code;

// @ts-expect-error: no such field
peg.solve({ strat: 'd4' });
// @ts-expect-error: no such difficulty
tower.deal({ difficulty: 'hardd' });
// @ts-expect-error: a count is a string
peg.analyze(puzzle).solutions satisfies number | null | undefined;
