// Plays a Tower deal to the end, asking for a hint before every move: npx tsx tower-hints.ts URL
import { connect, expect } from './client.js';

const client = connect(process.argv[2]);

let { columns } = await expect(
  client.GET('/tower/deal', { params: { query: { seed: 'day-359', difficulty: 'hard' } } }),
);
let won = false;
while (!won) {
  const { status, options } = await expect(client.POST('/tower/analyze', { body: { columns } }));
  const hint = options.find((option) => option.status === 'solvable')?.move;
  if (!hint) throw new Error(`No hint: the layout is ${status}.`);
  console.log(`Take ${hint.tiles.map(({ tile }) => tile.join('-')).join(' and ')}`);

  ({ columns, won } = await expect(client.POST('/tower/verify', { body: { columns, moves: [hint] } })));
}
console.log('Won.');
