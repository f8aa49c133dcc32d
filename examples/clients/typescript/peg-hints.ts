// Plays a peg puzzle to the end, asking for a hint before every jump:
// npm ci && npm run generate && npx tsx peg-hints.ts URL
import { connect, expect, type Schemas } from './client.js';

const client = connect(process.argv[2]);

const { board, notation, end, position } = await expect(
  client.GET('/peg/deal', { params: { query: { seed: 'day-359', difficulty: 'hard' } } }),
);
console.log([...position, `Leave one peg on ${end}.`].join('\n'));

const game = { board, notation, end, position } satisfies Schemas['PegAnalyzeRequest'];
let won = false;
while (!won) {
  const { status, options } = await expect(client.POST('/peg/analyze', { body: game }));
  const hint = options.find((option) => option.status === 'solvable')?.move;
  if (!hint) throw new Error(`No hint: the position is ${status}.`);
  console.log(`Jump from ${hint.from} to ${hint.to}`);

  const after = await expect(client.POST('/peg/verify', { body: { ...game, moves: [hint] } }));
  game.position = after.position;
  won = after.won;
}
console.log('Won.');
