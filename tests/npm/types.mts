import { createSolver, SolverError, type PegDealRequest, type PegMove, type Solver } from 'solitaire-solver';
import type * as api from 'solitaire-solver';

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

export const spellings: [api.TowerVerifyRequest[], api.PegVerifyRequest[]] = [
  [
    { columns: [[[1, 0], '0-0', 21, null], '1-1 0-2'], moves: [{ tiles: [{ tile: '1-0' }, [1, 1]] }, [10, 11], '0-0'] },
    {
      rows: [
        [
          [1, 0],
          ['1', '1'],
        ],
      ],
      moves: [[{ tile: 10, column: null, end: 'top' }, '1-1']],
    },
  ],
  [
    { start: [4, 4], end: 44, moves: [{ from: 64, to: [4, 4] }, [75, '55'], '73-75'] },
    { position: [[true, 0, null]], symbols: { peg: true, hole: 0, off: null }, goal: 'cross', reach: 44 },
  ],
];

export function valuesOf(cause: api.ErrorCause, warning: api.WarningSkippedText): string[] {
  return cause.kind === 'unknown_field' && 'known' in cause ? cause.known : [warning.text];
}

const fixed = { pegs: [[4, 4], 45], moves: [{ from: 45, to: 43 }], notation: 'rowcol' } as const;
peg.verify(fixed);
tower.solve({ columns: [[[1, 0]], [[1, 1]]] } as const);
tower.solve({ columns: new Set([[Uint8Array.of(1, 0)], [[1n, 1n]]] as const) });
peg.solve({ pegs: new Set([44, 45]), reach: BigInt64Array.of(43n), origin: 1n, node_limit: 10n });
peg.draw({ position: [Uint8Array.of(1, 1, 0)], moves: new Set(['11-13']) });
peg.deal({ seed: 7n, pegs: 5n, end: 44, rating: 3.5, difficulty: null });
export const kept: api.Input<api.PegSolveRequest> = { pegs: new Set(['d4']) };
export const standIn: api.Peg['solve'] = (request: api.PegSolveRequest) => peg.solve(request);

// @ts-expect-error: JSON cannot hold it
peg.solve({ pegs: new Map([[1, 2]]) });
// @ts-expect-error: not a list
peg.solve({ pegs: new DataView(new ArrayBuffer(1)) });
// @ts-expect-error: a tile has two halves
tower.solve({ columns: [[[1, 2, 3]]] });
// @ts-expect-error: no such origin
peg.solve({ origin: 2n });
// @ts-expect-error: no such origin
peg.solve({ origin: 2 });
// @ts-expect-error: no such field
peg.solve({ strat: 'd4' });
// @ts-expect-error: no such difficulty
tower.deal({ difficulty: 'hardd' });
// @ts-expect-error: a count is a string
peg.analyze(puzzle).solutions satisfies number | null | undefined;
