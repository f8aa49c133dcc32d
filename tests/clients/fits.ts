// Only compiled, never run. An expected error that does not occur is an error.
import { connect, type Schemas } from '../../examples/clients/typescript/client.js';

const client = connect('');

export function towerAnswersFitRequests(
  deal: Schemas['TowerDealAnswer'],
  solved: Schemas['TowerSolveAnswer'],
  { move }: Schemas['TowerOption'],
  verified: Schemas['TowerVerifyAnswer'],
): void {
  for (const body of [deal, verified, { columns: deal.columns }, { columns: verified.columns }]) {
    client.POST('/tower/solve', { body });
    client.POST('/tower/analyze', { body });
  }
  for (const moves of [solved.moves, solved.best?.moves, [move]]) {
    client.POST('/tower/verify', { body: { columns: solved.columns, moves } });
    client.POST('/tower/draw', { body: { columns: solved.columns, moves } });
  }
  for (const body of [deal, solved]) {
    client.POST('/tower/verify', { body });
    client.POST('/tower/draw', { body });
  }
  client.GET('/tower/deal', { params: { query: { seed: deal.seed, difficulty: deal.difficulty ?? undefined } } });
}

export function pegAnswersFitRequests(
  deal: Schemas['PegDealAnswer'],
  solved: Schemas['PegSolveAnswer'],
  { move }: Schemas['PegOption'],
  verified: Schemas['PegVerifyAnswer'],
  named: Schemas['PegBoard'],
): void {
  const { seed, board, position, end, notation, origin, lattice, difficulty, unique } = deal;
  for (const body of [deal, verified, { seed, board, position, end, notation, origin, lattice }]) {
    client.POST('/peg/solve', { body });
    client.POST('/peg/analyze', { body });
  }
  for (const moves of [solved.moves, solved.best?.moves, [move]]) {
    client.POST('/peg/verify', { body: { position, moves } });
    client.POST('/peg/draw', { body: { position, moves } });
  }
  for (const body of [deal, solved]) {
    client.POST('/peg/verify', { body });
    client.POST('/peg/draw', { body });
  }
  client.GET('/peg/deal', { params: { query: { seed, board, end, notation, origin, lattice, difficulty, unique } } });
  client.GET('/peg/deal', { params: { query: { board: named.name, lattice: named.lattice, difficulty: 'any' } } });
  for (const [figure, goal] of Object.entries(named.figures)) {
    client.POST('/peg/solve', { body: { board: named.name, figure, goal } });
  }
}

export function mistakesDoNotCompile(pick: Schemas['TowerPick']): void {
  // @ts-expect-error: no such difficulty
  client.GET('/tower/deal', { params: { query: { difficulty: 'hardd' } } });
  // @ts-expect-error: only a peg deal takes this
  client.GET('/tower/deal', { params: { query: { difficulty: 'any' } } });
  // @ts-expect-error: no such difficulty
  client.GET('/peg/deal', { params: { query: { difficulty: 'hardd' } } });
  // @ts-expect-error: no such notation
  client.GET('/peg/deal', { params: { query: { notation: 'algebra' } } });
  // @ts-expect-error: no such notation
  client.POST('/peg/solve', { body: { notation: 'algebra' } });
  // @ts-expect-error: no such lattice
  client.POST('/peg/analyze', { body: { lattice: 'triangle' } });
  // @ts-expect-error: no such end
  client.POST('/tower/verify', { body: { moves: [{ pips: 1, tiles: [pick, { ...pick, end: 'upper' }] }] } });
  // @ts-expect-error: a tile has two halves
  client.POST('/tower/solve', { body: { columns: [[[1, 2, 3]]] } });
}

export function tilesArePairs({ tiles }: Schemas['TowerMove']): [number, number] {
  return tiles[1].tile;
}

export function answersStayOpen(cause: Schemas['ErrorCause']): unknown[] {
  return [
    { kind: 'later', detail: '' } satisfies Schemas['Reason'],
    { limit: 'later', elapsed_ms: 0, nodes: 0 } satisfies Schemas['Cost'],
    { title: '', status: 400, code: 'later', detail: '', cause: { kind: 'later' } } satisfies Schemas['Problem'],
    { board: 'later', lattice: 'square', notation: 'xy', position: [] } satisfies Schemas['PegEcho'],
    cause.places?.[0]?.row,
    cause.kind === 'unknown_field' && cause.nearest?.length,
  ];
}
