// A seeded random walk over every control, in two tabs. It notes each move and result that it sees, and from time to
// time a copy of the browser must find them all again, by the page's own buttons. It also double-clicks, types and
// fills forms in any order, and checks the outcome of each. WALK_SEED and WALK_STEPS change it.

import assert from 'node:assert/strict';
import { visit } from './harness.js';
import { CENTRAL, CROSS, Player, SMALL_TOWER, eventually } from './player.js';
import { doubleClick, orderPuzzle, scoreRound, typeDiagram, typeTower } from './walk-checks.js';
import {
  findAll,
  holdTimers,
  look,
  playMove,
  skipPainting,
  useControl,
  watchRequests,
  winBySolution,
} from './walk-moves.js';

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 300);
const AUDIT_EVERY = 100;

/** As docs/page.md states them. */
const KEPT = { games: 15, series: 15, tries: 30 };

/** These show only in states that a short walk may not meet. */
const RARE = ['longer', 'dismiss', 'retry', 'series-take-back'];

const PASTES = ['1-0 1-1\n0-0 0-2\n2-1 2-2', '6-6 6-5\n7-1 6-6', 'xx.x\n.xx.', '.\nxx\nxxx\nxxxx\nxxxxx'];

/** Park and Miller's generator. */
function randomBelow(seed) {
  let state = seed + 1000;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

const since = (all, step) => [...all].filter(({ seenAt }) => seenAt >= step).length;

/** What has been played and scored, and at which step. It knows nothing of how the page stores it. */
class Ledger {
  games = new Map();
  series = new Map();
  /** The steps that may have made a played game without a move. */
  entered = [];

  note({ id, kind, layout, moves, seriesId, results }, step, played) {
    if (seriesId) {
      const known = this.series.get(seriesId) ?? { results: [], scoredAt: step };
      const longer = results.length > known.results.length;
      assert.deepEqual(results.slice(0, known.results.length), known.results, `step ${step} changed a result`);
      this.series.set(seriesId, { results, scoredAt: longer ? step : known.scoredAt, seenAt: step });
    }
    // A day's deal that was dropped comes back with the same identity, and here with another seed.
    if (this.games.has(id) && this.games.get(id).layout !== layout) {
      assert.ok(!this.#mustKeep(this.games.get(id)), `step ${step} dealt ${id} anew`);
      this.games.delete(id);
    }
    if (!id || !(played || this.games.has(id))) return;
    const game = this.games.get(id) ?? { kind, layout, lines: new Map(), seriesId: id.match(/^(.+)\.\d+$/)?.[1] };
    game.lines.set(moves, step);
    this.games.set(id, { ...game, seenAt: step, playedAt: played ? step : game.playedAt });
  }

  /** Giving up is the one result that the player may take back. */
  takeBack({ seriesId, results }) {
    const known = this.series.get(seriesId);
    if (known?.results.at(-1) === 'lost' && results.length === known.results.length - 1) known.results.pop();
  }

  #mustKeepSeries(scoredAt) {
    return since(this.series.values(), scoredAt) <= KEPT.series;
  }

  #mustKeep({ kind, seriesId, playedAt }) {
    if (seriesId) return this.#mustKeepSeries(this.series.get(seriesId).scoredAt);
    const rivals = [...this.games.values()].filter((game) => game.kind === kind && !game.seriesId);
    return since(rivals, playedAt) + since(this.entered, playedAt) <= KEPT.games;
  }

  /** Checks all that is within the stated sizes, and counts the moves checked. */
  audit(found) {
    for (const [id, { results, scoredAt }] of this.series) {
      // There may be more by now: a round can be won while its series is put away.
      const first = found.series[id]?.slice(0, results.length);
      if (results.length > 0 && this.#mustKeepSeries(scoredAt)) assert.deepEqual(first, results, `series ${id}`);
    }
    let checked = 0;
    for (const [id, game] of this.games) {
      if (!this.#mustKeep(game)) continue;
      const { kind, lines } = game;
      const latest = [...lines].sort(([, one], [, other]) => other - one).slice(0, KEPT.tries);
      for (const [line] of latest) {
        const reached = found.games[id]?.some((other) => !line || `${other}-`.startsWith(`${line}-`));
        assert.ok(reached, `${kind} game ${id} has lost "${line}"; it has ${found.games[id]}`);
        checked += 1;
      }
    }
    return checked;
  }
}

async function findInCopy(context, origin) {
  const copy = await context.browser().newContext({ baseURL: origin, storageState: await context.storageState() });
  try {
    await copy.addInitScript(() => localStorage.setItem('solitaire-solver.v1.light', 'false'));
    await copy.addInitScript(watchRequests);
    await copy.addInitScript(skipPainting);
    const player = new Player(await copy.newPage());
    await player.open();
    return await player.page.evaluate(findAll);
  } finally {
    await copy.close();
  }
}

const NAME = `what is played is what was shown, and nothing is lost, on a random walk, seed ${SEED}`;

visit(NAME, { failures: true }, async (first, { origin }) => {
  const random = randomBelow(SEED);
  const pick = (list) => list[random(list.length)];
  const context = first.page.context();
  let step = 0;
  let serverDown = false;
  await context.addInitScript(watchRequests);
  await context.addInitScript(holdTimers);
  await context.addInitScript(skipPainting);
  // Deals come from the walk's seed, and searches end by their size, so that a walk can be repeated.
  await context.route(/\/(tower|peg)\/(deal|solve|analyze|review)/, (route) => {
    if (serverDown) return route.abort();
    const request = route.request();
    if (request.method() === 'POST')
      return route.continue({ postData: { ...request.postDataJSON(), node_limit: 3000 } });
    const url = new URL(request.url());
    url.searchParams.set('seed', `${SEED}.${step}`);
    return route.continue({ url: url.href });
  });

  await first.open();
  const tabs = [first, await first.newTab()];
  const links = [SMALL_TOWER, CROSS];
  const ledger = new Ledger();
  const uses = { tower: {}, peg: {} };
  let [player] = tabs;
  let seen = await player.page.evaluate(look);
  let checked = 0;
  const controls = await first.page.$$eval(':is(button, select, [type=checkbox])[id]', (all) =>
    all.map(({ id }) => id),
  );
  const unused = () => controls.filter((id) => !uses.tower[id] && !uses.peg[id] && !RARE.includes(id));
  const hasScored = () => [...ledger.series.values()].some(({ results }) => results.length > 0);
  const unchecked = new Set([doubleClick, typeTower, typeDiagram, orderPuzzle]);
  const isThorough = () =>
    step > STEPS && unchecked.size === 0 && checked > STEPS / 4 && hasScored() && unused().length === 0;

  const control = () => player.page.evaluate(useControl, { uses, luck: random(2 ** 30), paste: pick(PASTES) });
  const move = () => player.page.evaluate(playMove, random(2 ** 30));
  const go = (name, travel) => async () => {
    await travel();
    return name;
  };
  const check = (action) => () => {
    serverDown = false;
    unchecked.delete(action);
    return action(player, random, `${SEED}.${step}`);
  };
  const actions = [
    ...Array(11).fill(control),
    ...Array(6).fill(move),
    ...[doubleClick, ...unchecked].map(check),
    () => player.page.evaluate(winBySolution),
    go('edit', () => player.page.evaluate(() => document.querySelector('body:not(:has(dialog[open])) #edit')?.click())),
    go('other tab', () => (player = tabs.find((tab) => tab !== player))),
    go('other tab', () => (player = tabs.find((tab) => tab !== player))),
    go('reload', () => player.page.reload()),
    // Only a classic game shows the list of start holes, and a walk soon leaves those behind.
    go('link', () => player.page.goto(`./${CENTRAL}`)),
    go('link', () => player.page.goto(`./${pick([...links, ...links.map((link) => link.slice(0, -5)), ''])}`)),
  ];

  // It goes on until it has done enough, so that a change in the solver's answers cannot leave it short.
  for (step = 1; step % AUDIT_EVERY !== 1 || !isThorough(); step += 1) {
    assert.ok(step <= STEPS + 2000, `checked ${checked} lines, and never used: ${unused()}`);
    serverDown = random(15) === 0;
    const counts = uses[seen.screen];
    const chosen = seen.inDialog && random(8) > 0 ? control : pick(actions);
    // A result is rare by chance, and the walk cannot end without one.
    const did = await (unused().length === 0 && !hasScored() ? check(scoreRound) : chosen)();
    counts[did] = (counts[did] ?? 0) + 1;
    seen = await player.page.evaluate(look);
    if (did === 'accept' || did === 'series-take-back') ledger.takeBack(seen);
    ledger.note(seen, step, did === 'move' || did === 'win');
    if (['editor-use', 'next-step', 'following', 'playback', 'steps'].includes(did))
      ledger.entered.push({ seenAt: step });
    if (random(10) === 0) links.push(seen.link);
    // The other tab hears of a change a moment later.
    const stored = ({ page }) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
    await eventually(async () => assert.equal(...(await Promise.all(tabs.map(stored)))));
    if (step % AUDIT_EVERY === 0) checked += ledger.audit(await findInCopy(context, origin));
  }
});
